{{- /* Renders nothing: it refuses values under which the pools could outgrow PostgreSQL. */}}
{{- $forOperators := 10 }}
{{- $needed := $forOperators }}
{{- range $service := include "orrery.services" . | fromYaml }}
{{- if and (eq $service.role "service") (eq $service.databaseUrlKey "DATABASE_URL") }}
{{- $replicas := $service.autoscaling.enabled | ternary $service.autoscaling.maxReplicas ($service.replicas | default 1) }}
{{- /* An upgrade adds one replica, while another may still be stopping. */}}
{{- $needed = add $needed (mul (add $replicas 2) $service.databaseConnections) }}
{{- end }}
{{- end }}
{{- if gt $needed (int64 .Values.postgresql.maxConnections) }}
{{- fail (printf "At the most replicas Orrery needs %d connections, and postgresql.maxConnections is %d. Raise it, on your server too, or lower maxReplicas or databaseConnections." $needed (int64 .Values.postgresql.maxConnections)) }}
{{- end }}
