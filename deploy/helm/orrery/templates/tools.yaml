{{- /* Takes (list $ component command): a pod with the command line, every credential, and the backups. */}}
{{- define "orrery.toolsPod" -}}
{{- $root := first . -}}
metadata:
  labels:
    {{- include "orrery.selector" (initial .) | nindent 4 }}
    orrery/role: tools
  annotations:
    {{- include "orrery.serversChecksum" $root | nindent 4 }}
spec:
  {{- include "orrery.pod" $root | nindent 2 }}
  terminationGracePeriodSeconds: 1
  containers:
    - name: orrery
      {{- include "orrery.container" $root | nindent 6 }}
      command: {{ toJson (last .) }}
      env:
        {{- include "orrery.ownerEnv" (list $root "DATABASE_URL") | nindent 8 }}
      resources: {{ toJson $root.Values.tools.resources }}
      volumeMounts:
        - { name: scratch, mountPath: /tmp }
        {{- if $root.Values.backup.enabled }}
        - { name: backups, mountPath: /backups }
        {{- end }}
        {{- include "orrery.caMount" $root | nindent 8 }}
  volumes:
    - { name: scratch, emptyDir: {} }
    {{- if $root.Values.backup.enabled }}
    - name: backups
      {{- if $root.Values.backup.volume }}
      {{- toYaml $root.Values.backup.volume | nindent 6 }}
      {{- else }}
      persistentVolumeClaim: { claimName: {{ include "orrery.name" $root }}-backup }
      {{- end }}
    {{- end }}
    {{- include "orrery.caVolume" $root | nindent 4 }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "orrery.metadata" (list $ "tools") | nindent 2 }}
spec:
  # The backups' volume attaches to one node at a time.
  strategy: { type: Recreate }
  selector:
    matchLabels:
      {{- include "orrery.selector" (list $ "tools") | nindent 6 }}
  template:
    {{- include "orrery.toolsPod" (list $ "tools" (list "sleep" "infinity")) | nindent 4 }}
