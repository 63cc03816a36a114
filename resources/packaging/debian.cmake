# CPack runs this over the installed files before it packs them, for what only Debian's policy asks.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/worldjar/changelog "worldjar (${CPACK_PACKAGE_VERSION}) trixie; urgency=medium

  * Worldjar ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/worldjar/changelog COMMAND_ERROR_IS_FATAL ANY)
