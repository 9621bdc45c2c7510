#include "web_parsers.hpp"

#include <cstdlib>

#include "web/gate.hpp"
#include "web/hidden_paths.hpp"
#include "web/page_messages.hpp"

namespace spn::fuzz {

using namespace web;

void read_request(const std::vector<std::string>& fields) {
  static const Gate gate(SPINNERET_SOURCE_DIR "/data/web/page", "key",
                         PublicUrl("https://play.example"));
  const Request request{"GET",        fields.at(0), fields.at(1), fields.at(2),
                        fields.at(3), "127.0.0.1",  "127.0.0.1",  true};
  const unsigned status = gate.answer(request).status;
  if (status < 300 && !request.target.starts_with("/key/")) std::abort();
  const std::string origin = lower_case(request.origin);
  const bool is_ours = origin == "https://play.example" || origin.starts_with("http://127.") ||
                       origin.starts_with("http://localhost") || origin.starts_with("http://[::1]");
  if (status == Response::opens_socket && !is_ours) std::abort();
  if (client_of(request).size() > INET6_ADDRSTRLEN) std::abort();
}

void read_page_message(std::string_view text) {
  const FromPage input = PageMessageReader::read(text.substr(0, Network::largest_message));
  if (const Key* key = std::get_if<Key>(&input)) {
    if (*key == SPN_NO_KEY || *key == SPN_KEY_GONE || *key == SPN_KEY_RESIZED) std::abort();
  } else if (const Opening* opening = std::get_if<Opening>(&input)) {
    if (opening->id.find_first_of("/.") != std::string::npos) std::abort();
    if (utf8::harmless(opening->name) != opening->name || opening->name.size() > 40) std::abort();
    Picture().clear(opening->size);
  }
}

void read_display_packets(const std::vector<std::string>& packets) {
  Picture picture;
  for (const std::string_view bytes : packets) {
    const auto kind = static_cast<Packet>(bytes.at(0));
    if (kind == Packet::repaint) picture.apply(wire::decode<Repaint>(no_rows, bytes.substr(1)));
    if (kind == Packet::controls) wire::decode<Controls>(no_rows, bytes.substr(1));
    if (kind == Packet::hero)
      farewell(without_paths(wire::decode<Hero>(no_rows, bytes.substr(1)).summary));
  }
  Picture copy;
  copy.apply(picture.whole());
  if (copy != picture) std::abort();
}

std::vector<std::string> sound_display_packets() {
  Picture picture;
  picture.clear({20, 3});
  picture.spots()[25] = {U'≈', 0x102030, 0xffffff, true};
  picture.spots()[26] = {U'@', 0x102030, 0xff0000};
  return {packet(Packet::repaint, picture.whole()),
          packet(Packet::controls, Controls{{{'i', "inventory"}}}),
          packet(Packet::hero, Hero{"Ada", "lost in /a/b", true})};
}

}  // namespace spn::fuzz
