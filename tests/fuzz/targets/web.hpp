#pragma once

#include "fuzz/target.hpp"
#include "fuzz/web_parsers.hpp"

namespace spn::fuzz {

// The input is four fields of a request to `web`, and then a message from the page.
class PageTarget : public Target {
 public:
  std::optional<std::string> seed(size_t index) override {
    const std::array<Parts, 3> seeds{
        {{"/key/socket", "localhost:7118", "http://localhost:7118", "", R"({"key":106})"},
         {"/key/main.js?v", "[::1]:80", "", "192.0.2.1, 2001:db8::1",
          R"({"columns":80,"rows":24})"},
         {"/key/socket", "play.example", "https://play.example", "[2001:db8::1%eth0]",
          written({{"want", "party"},
                   {"secret", std::string(32, 'a')},
                   {"id", std::string(32, '0')},
                   {"name", "Zoë"},
                   {"columns", 80},
                   {"rows", 24}})}}};
    return index < seeds.size() ? std::optional(joined(seeds[index])) : std::nullopt;
  }

  void run(std::string_view input) override {
    const Parts parts = split(input);
    read_request(parts);
    read_page_message(parts.at(4));
  }

  std::string mutated(std::string_view input, Random& random) override {
    Parts parts = split(input);
    if (parts.size() != 5 || one_in(2, random)) return mutated_parts(input, random);
    parts[4] = mutated_json(parts[4], items_of("key,want,id,name,lobby,title,play,watch"), random);
    return joined(parts);
  }
};

// The input is the packets that a visitor's game sends to the server.
class DisplayTarget : public Target {
 public:
  std::optional<std::string> seed(size_t index) override {
    return index == 0 ? std::optional(joined(sound_display_packets())) : std::nullopt;
  }

  void run(std::string_view input) override { read_display_packets(split(input)); }
};

}  // namespace spn::fuzz
