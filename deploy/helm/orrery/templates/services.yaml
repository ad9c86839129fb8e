{{- range $name, $service := include "orrery.services" . | fromYaml }}
{{- $self := list $ $name }}
{{- $isService := eq $service.role "service" }}
{{- $isGateway := eq $service.role "gateway" }}
{{- $probe := ternary "grpc: { port: 8080 }" "httpGet: { port: 8080, path: /healthz }" $isService }}
{{- if not $.Values.paused }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  {{- if and (not $service.autoscaling.enabled) (not (kindIs "invalid" $service.replicas)) }}
  replicas: {{ $service.replicas }}
  {{- end }}
  # Gateways must find a new replica before the old one goes. They ask every two seconds, and a cache may answer.
  minReadySeconds: {{ ternary (add $.Values.dnsCacheSeconds 5) 3 $isService }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "orrery.selector" $self | nindent 8 }}
        orrery/role: {{ $service.role }}
      annotations: {{ merge (include "orrery.serversChecksum" $ | fromYaml) $service.podAnnotations | toJson }}
    spec:
      {{- include "orrery.pod" $ | nindent 6 }}
      terminationGracePeriodSeconds: 20
      nodeSelector: {{ toJson $service.nodeSelector }}
      tolerations: {{ toJson $service.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "orrery.selector" $self | nindent 14 }}
      {{- if $isService }}
      volumes:
        - name: role
          emptyDir: { medium: Memory, sizeLimit: 1Mi }
        {{- include "orrery.caVolume" $ | nindent 8 }}
      initContainers:
        - name: migrate
          {{- include "orrery.container" $ | nindent 10 }}
          args: [migrate, {{ $name }}]
          env:
            {{- include "orrery.ownerEnv" (list $ $service.databaseUrlKey) | nindent 12 }}
          resources: {{ toJson $service.resources }}
          volumeMounts:
            - { name: role, mountPath: /run/orrery/database }
            {{- include "orrery.caMount" $ | nindent 12 }}
      {{- end }}
      containers:
        - name: {{ $name }}
          {{- include "orrery.container" $ | nindent 10 }}
          args: [{{ $name }}]
          ports:
            - containerPort: 8080
          env:
            {{- if $isService }}
            {{- include "orrery.insiderEnv" $ | nindent 12 }}
            {{- else if $isGateway }}
            {{- include "orrery.fromSecret" (list $ "ORRERY_CLUSTER_TOKEN" "ORRERY_CLUSTER_TOKEN") | nindent 12 }}
            {{- end }}
            {{- if and (eq $name "identity") $.Values.providers }}
            {{- include "orrery.providersEnv" $ | nindent 12 }}
            {{- end }}
            {{- include "orrery.settings" (list $ $service) | nindent 12 }}
          resources: {{ toJson $service.resources }}
          # A service that starts may be waiting for PostgreSQL, or building a new read model.
          startupProbe: { {{ $probe }}, periodSeconds: 1, timeoutSeconds: 3, failureThreshold: {{ ternary 3600 300 $isService }} }
          readinessProbe: { {{ $probe }}, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { {{ $probe }}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6 }
          {{- if $isService }}
          volumeMounts:
            - { name: role, mountPath: /run/orrery/database, readOnly: true }
            {{- include "orrery.caMount" $ | nindent 12 }}
          {{- else }}
          # New connections still arrive for a moment after a pod is told to stop.
          lifecycle:
            preStop:
              exec: { command: [sleep, "3"] }
          {{- end }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
  {{- if $isGateway }}
  annotations: {{ toJson $.Values.gatewayService.annotations }}
  {{- end }}
spec:
  {{- if $isService }}
  # Gateways link to every replica, so the name must give all their addresses.
  clusterIP: None
  {{- else if $isGateway }}
  type: {{ $.Values.gatewayService.type }}
  {{- end }}
  selector:
    {{- include "orrery.selector" $self | nindent 4 }}
  ports:
    - name: {{ ternary "grpc" "http" $isService }}
      port: 8080
      {{- if and $isGateway $.Values.gatewayService.nodePort }}
      nodePort: {{ $.Values.gatewayService.nodePort }}
      {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
{{- if and $service.autoscaling.enabled (not $.Values.paused) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ include "orrery.name" $ }}-{{ $name }} }
  minReplicas: {{ $service.autoscaling.minReplicas }}
  maxReplicas: {{ $service.autoscaling.maxReplicas }}
  metrics:
    # A replica can use about one core, whatever it requests, so the target is an amount and not a share.
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: {{ $service.autoscaling.targetCpu | quote }} }
{{- end }}
{{- if $.Values.networkPolicies }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "orrery.metadata" $self | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "orrery.selector" $self | nindent 6 }}
  policyTypes: {{ ternary "[Ingress]" "[Ingress, Egress]" $isService }}
  ingress:
    - ports: [{ port: 8080 }]
      {{- if not $isGateway }}
      from:
        - {{- include "orrery.peers" (list $ "gateway" "service" "tools") | nindent 10 }}
      {{- end }}
  {{- if not $isService }}
  # Neither PostgreSQL nor NATS, wherever they run.
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- if $isGateway }}
    - ports: [{ port: 8080 }]
      to:
        - {{- include "orrery.peers" (list $ "service" "web") | nindent 10 }}
    {{- end }}
    {{- if $.Values.telemetry.egress }}
    - {{ toJson $.Values.telemetry.egress }}
    {{- else if $.Values.telemetry.endpoint }}
    {{- $endpoint := $.Values.telemetry.endpoint }}
    - ports: [{ port: {{ regexFind ":[0-9]+$" (urlParse $endpoint).host | trimPrefix ":" | default (hasPrefix "https" $endpoint | ternary "443" "80") }} }]
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
