# The bundled rule sets that are used where a file or a command names none.
fleet: staines
weather: noli-weather
friction: friction
