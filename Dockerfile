FROM python:3.11-slim AS build
RUN python -m venv /opt/scorpion
WORKDIR /source
COPY . .
RUN /opt/scorpion/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/scorpion /opt/scorpion
ENV PATH=/opt/scorpion/bin:$PATH
# Run alone, the server keeps its SQLite database in /data.
RUN useradd --uid 10001 scorpion && install -d -o scorpion -g scorpion /data
WORKDIR /data
USER 10001
EXPOSE 8080
CMD ["scorpion", "serve", "--host", "0.0.0.0"]
