{{- with .Values.nats }}
{{- if .bundled }}
{{- $self := list $ "nats" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  # Two at once would be two separate buses.
  strategy: { type: Recreate }
  selector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "orrery.selector" $self | nindent 8 }}
    spec:
      {{- include "orrery.podSecurity" 1000 | nindent 6 }}
      containers:
        - name: nats
          image: {{ quote .image }}
          {{- include "orrery.containerSecurity" $ | nindent 10 }}
          args: [--jetstream, --store_dir, /data, --http_port, "8222", --auth, $(NATS_TOKEN)]
          env:
            {{- include "orrery.fromSecret" (list $ "NATS_TOKEN" "NATS_TOKEN") | nindent 12 }}
          resources: {{ toJson .resources }}
          readinessProbe:
            httpGet: { port: 8222, path: /healthz }
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        # The bus refills from the logs.
        - { name: data, emptyDir: {} }
{{ include "orrery.privateServer" (list $ "nats" 4222) }}
{{- end }}
{{- end }}
