{{/* Takes (list $ component port): the address of a bundled server, which the gateway cannot reach. */}}
{{- define "orrery.privateServer" -}}
{{- $self := initial . -}}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  selector:
    {{- include "orrery.selector" $self | nindent 4 }}
  ports:
    - port: {{ last . }}
{{- if (first .).Values.networkPolicies }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
  ingress:
    - ports: [{ port: {{ last . }} }]
      from:
        - {{- include "orrery.peers" (list (first .) "service" "tools") | nindent 10 }}
{{- end }}
{{- end }}
