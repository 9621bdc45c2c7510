// A visitor may be told what has gone wrong, but not where anything is on the server.
#pragma once

#include <string>
#include <string_view>

namespace spn::web {

// Cuts the first absolute path, and all up to the last slash in case it has spaces, so that only a
// file's name is left. A visitor's own files have relative paths.
inline std::string without_paths(std::string_view words) {
  constexpr std::string_view before_a_path = " \n\"'(=";
  const size_t last = words.rfind('/');
  for (size_t at = words.find('/'); at < last; at = words.find('/', at + 1)) {
    if (at == 0 || before_a_path.find(words[at - 1]) != std::string_view::npos)
      return std::string(words.substr(0, at)).append(words.substr(last + 1));
  }
  return std::string(words);
}

}  // namespace spn::web
