# The scenarios that must fail. docs/clients.md gives the reasons.
server:
  - logging-set-level
  - tools-call-with-logging
  - tools-call-sampling
  - resources-subscribe
  - resources-unsubscribe
client:
  - auth/client-credentials-jwt
  - auth/client-credentials-basic
  - auth/cross-app-access-complete-flow
