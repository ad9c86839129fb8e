apiVersion: v2
name: orrery
description: A self-hosted, event-sourced platform for turn-based and hidden-information games
type: application
version: 0.1.0
appVersion: 0.1.0
# gRPC probes
kubeVersion: ">=1.27.0-0"
