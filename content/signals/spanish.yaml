kind: signal-book
name: Spanish signal book
extends: builtin:standard

# The published rules suggest limits for poorer signallers but give no figures. These are ours, and print with a dagger.
max_elements: 4
max_private: 5
remove: [66, 67, 68]  # the echelons, and two columns
