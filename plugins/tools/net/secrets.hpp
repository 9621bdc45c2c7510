// Join codes and players' keys.
#pragma once

#include <sodium.h>

#include <spinneret/context.hpp>
#include <string>

namespace spn::net {

// Five bits a character, from letters and digits that are not mistaken for each other.
inline constexpr std::string_view secret_alphabet = "abcdefghijkmnpqrstuvwxyz23456789";

inline std::string make_secret(size_t length) {
  if (sodium_init() < 0) throw Failure("there is no source of random numbers for secrets");
  std::string secret(length, ' ');
  for (char& character : secret)
    character = secret_alphabet[randombytes_uniform(secret_alphabet.size())];
  return secret;
}

// It takes as long wherever they differ.
inline bool same_secret(std::string_view guess, std::string_view secret) {
  return guess.size() == secret.size() &&
         sodium_memcmp(guess.data(), secret.data(), secret.size()) == 0;
}

}  // namespace spn::net
