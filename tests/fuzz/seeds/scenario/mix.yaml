format: 1
stages:
- {bots: 20, seconds: 3}
- {bots: 0, seconds: 0}
levels:
- {level: zoo, share: 3, wander: true}
churn: 5
