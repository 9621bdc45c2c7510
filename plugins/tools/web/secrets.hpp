// The server's key, a visitor's secret and a party's id: each is 128 random bits, in hexadecimal.
#pragma once

#include <sodium.h>

#include <array>
#include <string>
#include <string_view>

namespace spn::web {

using SecretBits = std::array<unsigned char, 16>;
inline constexpr size_t secret_length = 2 * sizeof(SecretBits);

inline std::string in_hexadecimal(const SecretBits& bits) {
  std::array<char, secret_length + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bits.data(), bits.size());
}

inline bool is_secret(std::string_view text) {
  return text.size() == secret_length &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

inline std::string new_secret() {
  SecretBits bits;
  randombytes_buf(bits.data(), bits.size());
  return in_hexadecimal(bits);
}

// What the server files a visitor under, so that its disk and its log give no secret away.
inline std::string digest_of(std::string_view secret) {
  SecretBits bits;
  crypto_generichash(bits.data(), bits.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return in_hexadecimal(bits);
}

// It takes as long wherever they differ.
inline bool starts_with_secret(std::string_view text, std::string_view secret) {
  return text.size() >= secret.size() &&
         sodium_memcmp(text.data(), secret.data(), secret.size()) == 0;
}

}  // namespace spn::web
