kind: signal-book
name: Swedish signal book
extends: builtin:standard

# The published rules suggest limits for poorer signallers but give no figures. These are ours, and print with a dagger.
max_elements: 5
max_private: 8
