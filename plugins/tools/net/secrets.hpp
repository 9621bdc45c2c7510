// Join codes and players' keys.
#pragma once

#include <unistd.h>

#include <spinneret/files.hpp>
#include <string>

namespace spn::net {

// Five bits a character, from letters and digits that are not mistaken for each other.
inline constexpr std::string_view secret_alphabet = "abcdefghijkmnpqrstuvwxyz23456789";

inline std::string make_secret(size_t length) {
  std::string secret(length, ' ');
  if (getentropy(secret.data(), secret.size()) != 0) throw cannot("make", "a secret");
  static_assert(256 % secret_alphabet.size() == 0, "or some characters would be likelier");
  for (char& character : secret)
    character = secret_alphabet[static_cast<uint8_t>(character) % secret_alphabet.size()];
  return secret;
}

// It takes as long wherever they differ.
inline bool same_secret(std::string_view guess, std::string_view secret) {
  int differences = guess.size() == secret.size() ? 0 : 1;
  for (size_t place = 0; place < guess.size() && place < secret.size(); ++place)
    differences |= guess[place] ^ secret[place];
  return differences == 0;
}

}  // namespace spn::net
