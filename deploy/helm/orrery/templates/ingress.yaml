{{- with .Values.ingress }}
{{- if .enabled }}
{{- /* Sockets stay open, and any gateway serves any player, so there are long timeouts and no sticky sessions. */}}
{{- $forSockets := dict
  "nginx.ingress.kubernetes.io/proxy-read-timeout" "3600"
  "nginx.ingress.kubernetes.io/proxy-send-timeout" "3600"
  "nginx.org/websocket-services" (printf "%s-gateway" (include "orrery.name" $))
  "haproxy.org/timeout-tunnel" "1h" }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "orrery.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{ mergeOverwrite $forSockets .annotations | toJson }}
spec:
  {{- with .className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - { hosts: [{{ quote .host }}], secretName: {{ .tlsSecret }} }
  {{- end }}
  rules:
    - host: {{ required "ingress.host must name the domain that players will use" .host | quote }}
      http:
        paths:
          - path: {{ trimSuffix "/" .path | default "/" }}
            pathType: Prefix
            backend:
              service:
                name: {{ include "orrery.name" $ }}-gateway
                port: { name: http }
{{- end }}
{{- end }}
