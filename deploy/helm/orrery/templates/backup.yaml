{{- with .Values.backup }}
{{- if .enabled }}
{{- $self := list $ "backup" }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  schedule: {{ quote .schedule }}
  suspend: {{ $.Values.paused }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      template:
        {{- include "orrery.toolsPod" (append $self (list "orrery" "backup" "/backups" "--keep" (toString .keep))) | nindent 8 }}
          restartPolicy: Never
          # Beside the tools pod, with which it shares the volume.
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: kubernetes.io/hostname
                  labelSelector:
                    matchLabels:
                      {{- include "orrery.selector" (list $ "tools") | nindent 22 }}
{{- if not .volume }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .storageClass }}
  storageClassName: {{ . }}
  {{- end }}
  resources:
    requests: { storage: {{ .size }} }
{{- end }}
{{- end }}
{{- end }}
