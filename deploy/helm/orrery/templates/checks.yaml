{{- /* Renders nothing: it refuses the values that a schema cannot judge. */}}
{{- $forOperators := 10 }}
{{- $needed := $forOperators }}
{{- range $name, $service := include "orrery.services" . | fromYaml }}
{{- if gt (int $service.autoscaling.minReplicas) (int $service.autoscaling.maxReplicas) }}
{{- fail (printf "The minReplicas of %s is above its maxReplicas." $name) }}
{{- end }}
{{- if and $.Values.backup.enabled (ne $service.databaseUrlKey "DATABASE_URL") }}
{{- fail (printf "A backup is one snapshot of one database, and %s has its own. Turn backup.enabled off, and use PostgreSQL's point-in-time recovery." $name) }}
{{- end }}
{{- if and (eq $service.role "service") (eq $service.databaseUrlKey "DATABASE_URL") }}
{{- $replicas := $service.autoscaling.enabled | ternary $service.autoscaling.maxReplicas ($service.replicas | default $service.autoscaling.maxReplicas) }}
{{- /* An upgrade adds one replica, while another may still be stopping. */}}
{{- $needed = add $needed (mul (add $replicas 2) $service.databaseConnections) }}
{{- end }}
{{- end }}
{{- if gt $needed (int64 .Values.postgresql.maxConnections) }}
{{- fail (printf "At the most replicas Orrery needs %d connections, and postgresql.maxConnections is %d. Raise it, on your server too, or lower maxReplicas or databaseConnections." $needed (int64 .Values.postgresql.maxConnections)) }}
{{- end }}
