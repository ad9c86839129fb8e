{{/* Takes (list $ variable key). */}}
{{- define "orrery.fromSecret" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: { name: {{ include "orrery.secretName" (first .) }}, key: {{ last . }} }
{{- end }}

{{/* What a process needs to use the bus, the secret key and the other services. */}}
{{- define "orrery.insiderEnv" -}}
{{ include "orrery.fromSecret" (list . "ORRERY_CLUSTER_TOKEN" "ORRERY_CLUSTER_TOKEN") }}
{{ include "orrery.fromSecret" (list . "ORRERY_SECRET" "ORRERY_SECRET") }}
{{- if .Values.nats.bundled }}
{{ include "orrery.fromSecret" (list . "NATS_TOKEN" "NATS_TOKEN") }}
- { name: NATS_URL, value: "nats://$(NATS_TOKEN)@{{ include "orrery.name" . }}-nats:4222" }
{{- else }}
{{ include "orrery.fromSecret" (list . "NATS_URL" "NATS_URL") }}
{{- end }}
- { name: ORRERY_SERVICES, value: {{ include "orrery.addresses" . | quote }} }
{{- if .Values.caSecret }}
- { name: NODE_EXTRA_CA_CERTS, value: /etc/orrery/ca.crt }
{{- end }}
{{- end }}

{{/* Takes (list $ key). The database's owner, whom only migrations and the command line may be. */}}
{{- define "orrery.ownerEnv" -}}
{{- $root := first . -}}
{{ include "orrery.insiderEnv" $root }}
{{- if and $root.Values.postgresql.bundled (eq (last .) "DATABASE_URL") }}
{{ include "orrery.fromSecret" (list $root "POSTGRES_PASSWORD" "POSTGRES_PASSWORD") }}
- { name: DATABASE_URL, value: "postgres://orrery:$(POSTGRES_PASSWORD)@{{ include "orrery.name" $root }}-postgres:5432/orrery" }
{{- else }}
{{ include "orrery.fromSecret" (list $root "DATABASE_URL" (last .)) }}
{{- end }}
{{- end }}

{{/* Takes (list $ service): what follows from the values, then the operator's own settings, which win. */}}
{{- define "orrery.settings" -}}
{{- $root := first . }}
{{- $service := last . }}
{{- $settings := dict }}
{{- with $root.Values.telemetry.endpoint }}
{{- $_ := set $settings "OTEL_EXPORTER_OTLP_ENDPOINT" . }}
{{- end }}
{{- with $root.Values.ingress }}
{{- if and .enabled (ne .path "/") }}
{{- $_ := set $settings "ORRERY_PUBLIC_URL" (printf "%s://%s%s" (empty .tlsSecret | ternary "http" "https") .host .path) }}
{{- end }}
{{- end }}
{{- if eq $service.role "service" }}
{{- $_ := set $settings "ORRERY_DATABASE_CONNECTIONS" $service.databaseConnections }}
{{- else if eq $service.role "gateway" }}
{{- $_ := set $settings "ORRERY_SERVICES" (include "orrery.addresses" $root) }}
{{- $_ := set $settings "ORRERY_WEB_URL" (printf "http://%s-web:8080" (include "orrery.name" $root)) }}
{{- if $root.Values.ingress.enabled }}
{{- $_ := set $settings "ORRERY_TRUSTED_PROXIES" $root.Values.ingress.trustedProxies }}
{{- end }}
{{- end }}
{{- range $name, $value := mergeOverwrite $settings $root.Values.settings $service.settings }}
{{- /* As JSON, because a large number would be printed with an exponent. */}}
- { name: {{ $name }}, value: {{ kindIs "string" $value | ternary $value (toJson $value) | replace "$(" "$$(" | quote }} }
{{- end }}
{{- end }}

{{- define "orrery.providersEnv" -}}
- { name: ORRERY_OIDC_PROVIDERS, value: {{ keys .Values.providers | sortAlpha | join "," | quote }} }
{{- range $id, $provider := .Values.providers }}
{{- range $name, $value := dict "NAME" ($provider.name | default $id) "ISSUER" $provider.issuer "CLIENT_ID" $provider.clientId }}
- { name: ORRERY_OIDC_{{ upper $id }}_{{ $name }}, value: {{ replace "$(" "$$(" $value | quote }} }
{{- end }}
{{- with $provider.secret }}
- name: ORRERY_OIDC_{{ upper $id }}_CLIENT_SECRET
  valueFrom:
    secretKeyRef: { name: {{ quote . }}, key: clientSecret }
{{- end }}
{{- end }}
{{- end }}

{{- define "orrery.caVolume" -}}
{{- with .Values.caSecret }}
- name: ca
  secret:
    secretName: {{ . }}
    items: [{ key: ca.crt, path: ca.crt }]
{{- end }}
{{- end }}

{{- define "orrery.caMount" -}}
{{- if .Values.caSecret }}
- { name: ca, mountPath: /etc/orrery, readOnly: true }
{{- end }}
{{- end }}
