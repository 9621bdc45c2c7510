# The installation and its packages. The game finds its parts from its own path, so these folders
# are the same on every system, and the whole may be moved.
install(TARGETS spinneret DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/spinneret-data)
install(FILES docs/spinneret.6 DESTINATION share/man/man6)
# The pages that are left out speak of the source tree.
install(DIRECTORY docs/ DESTINATION share/doc/spinneret
        REGEX "/(spinneret.6|(balance|development|performance|releasing).md)$" EXCLUDE)
install(FILES CHANGELOG.md DESTINATION share/doc/spinneret)
install(DIRECTORY plugins/packs/ sdk/examples/ DESTINATION share/doc/spinneret/examples
        USE_SOURCE_PERMISSIONS REGEX "/(build|target)$" EXCLUDE)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME spinneret)
set(CPACK_PACKAGE_CONTACT "The Spinneret maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "terminal roguelike in which everything is a plugin")
set(CPACK_PACKAGE_DESCRIPTION
    "Cross regions whose weather fights back, and go down floors of spiders and
throwable wands. This package has the game, its optional regions, and the SDK
for writing packs.")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "curl, git")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, make, pkgconf")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
