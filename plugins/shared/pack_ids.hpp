// The id of a pack that states none.
#pragma once

#include <spinneret/words.hpp>

namespace spn {

// "My Pack" is my_pack. A code host's download, such as "wolves-main" or "wolves-1.2.0", is wolves.
inline std::string id_from_folder_name(std::string_view name) {
  if (is_identifier(name)) return std::string(name);
  if (const size_t dash = name.rfind('-'); dash != std::string_view::npos && dash > 0) {
    const std::string_view end = name.substr(dash + 1);
    const bool is_version =
        end.find('.') != std::string_view::npos && version_in(end.substr(end.starts_with('v')));
    if (is_version || lists("main,master", end)) name = name.substr(0, dash);
  }
  std::string id;
  for (const char letter : lower_case(name)) {
    if (letter != '_' && is_identifier({&letter, 1})) {
      id += letter;
    } else if (!id.empty() && id.back() != '_') {
      id += '_';
    }
  }
  if (id.ends_with('_')) id.pop_back();
  return id.empty() ? std::string(name) : id;
}

}  // namespace spn
