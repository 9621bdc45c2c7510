# CPack runs this on the staged files. It adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/spinneret")

file(COPY_FILE "${doc}/CHANGELOG.md" "${doc}/NEWS")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog"
     "spinneret (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * NEWS.gz lists what has changed.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n "${doc}/NEWS" "${doc}/changelog" "${usr}/share/man/man6/spinneret.6"
                COMMAND_ERROR_IS_FATAL ANY)

# Games are looked for in /usr/games. The program stays in bin, as it is the SDK's tool too.
file(MAKE_DIRECTORY "${usr}/games")
file(CREATE_LINK ../bin/spinneret "${usr}/games/spinneret" SYMBOLIC)

file(WRITE "${usr}/share/lintian/overrides/spinneret"
     "# The file says how to build a plugin, not how to use a library. A plugin is a shared object.\n"
     "spinneret: pkg-config-bad-directive -fPIC [usr/share/pkgconfig/spinneret.pc]\n")
