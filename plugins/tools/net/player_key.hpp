// What proves to a server that a hero is this player's.
#pragma once

#include <spinneret/tool.hpp>

#include "edit_file.hpp"
#include "secrets.hpp"
#include "wire/bytes.hpp"

namespace spn::net {

// One for each game, so that no server learns the key to another's heroes. It is on the disk before
// it is used, and two of this player's games that join at once agree on it.
inline std::string player_key(const Tool& tool, const std::string& game) {
  constexpr size_t game_length = 16;
  constexpr size_t key_length = 26;
  if (game.size() != game_length || game.find_first_not_of(secret_alphabet) != std::string::npos)
    throw wire::Garbled("the server's greeting is garbled");
  const Path keys = Path(tool.folder(SPN_FOLDER_DATA)) / "keys";
  make_private_folder(keys);
  chmod(keys.c_str(), S_IRWXU);  // Some disks have no modes, and refuse.
  std::string key;
  edit_file(keys / game, [&](const std::string& kept) {
    const size_t start = kept.find_first_of(secret_alphabet);
    if (start == std::string::npos) return key = make_secret(key_length);
    key = kept.substr(start, kept.find_first_not_of(secret_alphabet, start) - start);
    return kept;
  });
  return key;
}

}  // namespace spn::net
