{{/* The start of every object's name. */}}
{{- define "orrery.name" -}}
{{ ternary .Release.Name (printf "%s-orrery" .Release.Name) (contains "orrery" .Release.Name) | trunc 40 | trimSuffix "-" }}
{{- end }}

{{- define "orrery.secretName" -}}
{{ .Values.existingSecret | default (include "orrery.name" .) }}
{{- end }}

{{/* Takes (list $ component). */}}
{{- define "orrery.selector" -}}
app.kubernetes.io/name: orrery
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes (list $ component). */}}
{{- define "orrery.metadata" -}}
name: {{ include "orrery.name" (first .) }}-{{ last . }}
labels:
  {{- include "orrery.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* Every service with the defaults filled in, as YAML. */}}
{{- define "orrery.services" -}}
{{- range $name, $own := .Values.services }}
{{ $name }}: {{ mergeOverwrite (deepCopy $.Values.defaults) $own | toJson }}
{{- end }}
{{- end }}

{{- define "orrery.addresses" -}}
{{- $entries := list }}
{{- range $name, $service := include "orrery.services" . | fromYaml }}
{{- if eq $service.role "service" }}
{{- $entries = append $entries (printf "%s=%s-%s:8080" $name (include "orrery.name" $) $name) }}
{{- end }}
{{- end }}
{{- join ";" $entries }}
{{- end }}

{{/* An annotation that restarts a pod when the servers change, so that no replica stays with the old ones. */}}
{{- define "orrery.serversChecksum" -}}
orrery/servers: {{ list .Values.postgresql.url .Values.nats.url | toJson | sha256sum | trunc 8 | quote }}
{{- end }}

{{/* Takes a user id. */}}
{{- define "orrery.podSecurity" -}}
automountServiceAccountToken: false
# Their variables would be named like Orrery's settings.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- end }}

{{- define "orrery.containerSecurity" -}}
securityContext:
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: { drop: [ALL] }
{{- end }}

{{- define "orrery.pod" -}}
{{ include "orrery.podSecurity" 1000 }}
{{- with .Values.imagePullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- end }}

{{- define "orrery.container" -}}
image: {{ .Values.image | quote }}
imagePullPolicy: {{ .Values.imagePullPolicy }}
{{ include "orrery.containerSecurity" . }}
{{- end }}

{{/* Takes (list $ role...): the release's pods that have one of the roles. */}}
{{- define "orrery.peers" -}}
podSelector:
  matchLabels:
    app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
  matchExpressions:
    - { key: orrery/role, operator: In, values: {{ toJson (rest .) }} }
{{- end }}
