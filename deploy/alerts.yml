# Prometheus's alert rules, for a job named scorpion; see docs/hosting.md.
groups:
  - name: scorpion
    rules:
      - alert: ScorpionDown
        expr: up{job="scorpion"} == 0 or absent(up{job="scorpion"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer, or refuses the metrics token.

      - alert: ScorpionOutOfService
        expr: scorpion_in_service == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No game can be played. Look for "out of service" in the log, which gives the cause.

      - alert: ScorpionRepeatedOutages
        expr: increase(scorpion_outages_total[30m]) > 2.5
        labels: { severity: warning }
        annotations:
          summary: Races keep being interrupted. Look for "out of service" in the log, which gives the cause.

      - alert: ScorpionLoopLate
        expr: histogram_quantile(0.9, rate(scorpion_loop_lag_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Moves often wait for over 100 ms. Give the server more CPU, or add a node.

      # A backup takes the database's size, and an upgrade twice that besides.
      - alert: ScorpionDiskLow
        expr: scorpion_disk_free_bytes < 3 * scorpion_database_bytes + 1e9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The disk will soon have no room for a backup or an upgrade. Free some space.

      - alert: ScorpionStockEmpty
        expr: scorpion_stocked_deals == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: New games wait for the solver. Give the server more CPU, or look for "solver failed" in the log.

      - alert: ScorpionBackupOld
        expr: time() - scorpion_backup_timestamp_seconds > 2 * 86400
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: There is no backup of the last two days. The log says why.
