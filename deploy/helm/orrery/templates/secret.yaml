{{- if not .Values.existingSecret }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace (include "orrery.name" .)).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "orrery.name" . }}
  annotations:
    # The database's volume outlives the release, and cannot be opened without it.
    helm.sh/resource-policy: keep
data:
  {{- range list "ORRERY_SECRET" "ORRERY_CLUSTER_TOKEN" "POSTGRES_PASSWORD" "NATS_TOKEN" }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 48 | b64enc) }}
  {{- end }}
  {{- if not .Values.postgresql.bundled }}
  DATABASE_URL: {{ required "Without the bundled PostgreSQL, set postgresql.url or existingSecret" .Values.postgresql.url | b64enc }}
  {{- end }}
  {{- if not .Values.nats.bundled }}
  NATS_URL: {{ required "Without the bundled NATS, set nats.url or existingSecret" .Values.nats.url | b64enc }}
  {{- end }}
{{- end }}
