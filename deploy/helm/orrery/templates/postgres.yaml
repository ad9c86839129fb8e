{{- with .Values.postgresql }}
{{- if .bundled }}
{{- $self := list $ "postgres" }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  serviceName: {{ include "orrery.name" $ }}-postgres
  selector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "orrery.selector" $self | nindent 8 }}
    spec:
      {{- include "orrery.podSecurity" .uid | nindent 6 }}
      containers:
        - name: postgres
          image: {{ quote .image }}
          {{- include "orrery.containerSecurity" $ | nindent 10 }}
          args: [postgres, -c, "max_connections={{ .maxConnections }}"]
          env:
            - { name: POSTGRES_USER, value: orrery }
            - { name: PGDATA, value: /var/lib/postgresql/data/orrery }
            {{- include "orrery.fromSecret" (list $ "POSTGRES_PASSWORD" "POSTGRES_PASSWORD") | nindent 12 }}
          resources: {{ toJson .resources }}
          readinessProbe:
            exec: { command: [pg_isready, --host=127.0.0.1, --username=orrery] }
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
            - { name: sockets, mountPath: /run/postgresql }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: sockets, emptyDir: {} }
        - { name: scratch, emptyDir: {} }
  {{- if not .persistence.enabled }}
        - { name: data, emptyDir: {} }
  {{- else }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .persistence.storageClass }}
        storageClassName: {{ . }}
        {{- end }}
        resources:
          requests: { storage: {{ .persistence.size }} }
  {{- end }}
{{ include "orrery.privateServer" (list $ "postgres" 5432) }}
{{- end }}
{{- end }}
