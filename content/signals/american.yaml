kind: signal-book
name: American signal book
extends: builtin:standard

# The published rules suggest limits for poorer signallers but give no figures. This is ours, and prints with a dagger.
max_private: 15
