#!/bin/bash
# Succeeds when the process in this container answers: `health.sh grpc` or `health.sh http`.
# It runs every few seconds in every container, which is too often to start Node.
exec 3<>"/dev/tcp/127.0.0.1/${PORT:-8080}" || exit 1
if [ "$1" = grpc ]; then
  # An HTTP/2 server speaks first, and a frozen one does not.
  read -r -d '' -t 8 -u 3
else
  printf 'GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n' >&3
  read -r -t 8 -u 3 _ status _ && [ "$status" = 200 ]
fi
