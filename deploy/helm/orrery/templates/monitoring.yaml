{{- if .Values.telemetry.alerts }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "orrery.name" . }}
  labels: {{ toJson .Values.telemetry.labels }}
spec:
  {{- .Files.Get "monitoring/alerts.yml" | nindent 2 }}
{{- end }}
{{- if .Values.telemetry.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "orrery.name" . }}-dashboard
  labels: {{ merge (dict "grafana_dashboard" "1") .Values.telemetry.labels | toJson }}
data:
  orrery.json: {{ .Files.Get "monitoring/dashboard.json" | toJson }}
{{- end }}
