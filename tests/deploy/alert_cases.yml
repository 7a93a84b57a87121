# For `promtool test rules`. Each case gives all the alerts that fire.
rule_files: [../../deploy/alerts.yml]
tests:
  - name: a healthy server, with a restart, one outage and a moment with no deals
    interval: 1m
    input_series:
      - { series: 'up{job="scorpion"}', values: 1x60 0 1x60 }
      - { series: scorpion_in_service, values: 1x60 0 1x60 }
      - { series: scorpion_outages_total, values: 0x50 1x70 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="0.1"}', values: 0+235x120 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="0.25"}', values: 0+240x120 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="+Inf"}', values: 0+240x120 }
      - { series: scorpion_disk_free_bytes, values: 5000000000x120 }
      - { series: scorpion_database_bytes, values: 1000000000x120 }
      - { series: 'scorpion_stocked_deals{rules="classic"}', values: 32x60 0 0 32x60 }
      - { series: scorpion_backup_timestamp_seconds, values: -90000x120 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[2h])', eval_time: 2h, exp_samples: [] }

  - name: a server that is ill in every way
    interval: 1m
    input_series:
      - { series: 'up{job="scorpion"}', values: 1x70 }
      - { series: scorpion_in_service, values: 0x70 }
      - { series: scorpion_outages_total, values: 0x45 1x5 2x5 3x15 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="0.1"}', values: 0+150x70 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="0.25"}', values: 0+200x70 }
      - { series: 'scorpion_loop_lag_seconds_bucket{le="+Inf"}', values: 0+200x70 }
      - { series: scorpion_disk_free_bytes, values: 3000000000x70 }
      - { series: scorpion_database_bytes, values: 1000000000x70 }
      - { series: 'scorpion_stocked_deals{rules="classic"}', values: 0x70 }
      - { series: scorpion_backup_timestamp_seconds, values: -200000x70 }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{alertname="ScorpionOutOfService"}', value: 1 }
          - { labels: '{alertname="ScorpionRepeatedOutages"}', value: 1 }
          - { labels: '{alertname="ScorpionLoopLate"}', value: 1 }
          - { labels: '{alertname="ScorpionDiskLow"}', value: 1 }
          - { labels: '{alertname="ScorpionStockEmpty"}', value: 1 }
          - { labels: '{alertname="ScorpionBackupOld"}', value: 1 }

  - name: a server that does not answer
    interval: 1m
    input_series:
      - { series: 'up{job="scorpion"}', values: 1 0x5 }
    promql_expr_test:
      - &down { expr: *firing, eval_time: 4m, exp_samples: [{ labels: '{alertname="ScorpionDown"}', value: 1 }] }

  - name: a job with another name
    interval: 1m
    input_series:
      - { series: 'up{job="cards"}', values: 1x5 }
    promql_expr_test: [*down]
