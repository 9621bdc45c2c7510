# Prints the reference's account of the headers in plugin-api/: each paragraph that defines a
# service, an event or a family, with its comments. A struct is one paragraph, blank lines and all.

function flush(    kind, name, names, rest) {
  for (rest = paragraph; match(rest, /#define SPN_[A-Z_]+[ \\\n]+"[A-Za-z_\/0-9]+"/); ) {
    name = substr(rest, RSTART, RLENGTH - 1)
    rest = substr(rest, RSTART + RLENGTH)
    sub(/[^"]*"/, "", name)
    if (name ~ /\//) kind = "Services"
    else if (name ~ /^On/) kind = "The payloads of events"
    else if (paragraph ~ /\(\*[a-z_]+\)\(void\* self/) kind = "The functions of cases"
    else continue
    names = names (names ? ", " : "") name
  }
  if (kind) sections[kind] = sections[kind] "\n### " names "\n\n`<spinneret/" header ">`\n\n```c\n" paragraph "```\n"
  paragraph = ""
}

FNR == 1 { flush(); header = FILENAME; sub(/.*\//, "", header) }
/^typedef struct.*\{/ { inside = 1 }
/^\}/ { inside = 0 }
/^$/ && !inside { flush(); next }
{ paragraph = paragraph $0 "\n" }

END {
  count = split("The payloads of events,Services,The functions of cases", order, ",")
  for (i = 1; i <= count; i++) printf "\n## %s\n%s", order[i], sections[order[i]]
}
