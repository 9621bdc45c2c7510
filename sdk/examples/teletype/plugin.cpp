// A display that needs no terminal. Each byte of its input is a key. Whenever the game waits for
// one, the rows that have changed are printed, in ASCII:
//
//   printf 'oS' | spinneret --pack teletype --name Ada
#include <spinneret/display.hpp>
#include <spinneret/lines.hpp>
#include <spinneret/plugin.hpp>

namespace spn::teletype {

class Teletype : public Context {
 public:
  explicit Teletype(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&Teletype::open>,
                                .close = slot<&Teletype::print_changes>,
                                .size = slot<&Teletype::size>,
                                .columns = slot<&Teletype::columns>,
                                .show = slot<&Teletype::show>,
                                .read = slot<&Teletype::read>,
                                .now = slot<&Teletype::now>,
                                .wake_on = slot<&Teletype::wake_on>},
                    SPN_REPLACES);
  }

 private:
  static constexpr Point page{80, 24};
  using Rows = std::array<std::string, page.y>;

  bool open() const { return true; }
  Point size() const { return page; }
  int32_t columns(uint32_t /*glyph*/) const { return 1; }
  int64_t now() const { return now_; }
  void wake_on(int32_t /*descriptor*/) const {}  // Only a game over a network has one.

  void show(const Frame& frame) {
    shown_ = {};
    for (int32_t y = 0; y < std::min(frame.height, page.y); ++y) {
      for (int32_t x = 0; x < std::min(frame.width, page.x); ++x)
        shown_.at(static_cast<size_t>(y)) +=
            static_cast<char>(frame.cells[y * frame.width + x].ascii);
    }
  }

  // A display has its own clock. This one jumps, so that animations take no time.
  Key read(int32_t milliseconds) {
    if (milliseconds != SPN_FOREVER) {
      now_ += milliseconds;
      return SPN_NO_KEY;
    }
    print_changes();
    const int byte = std::getchar();
    if (byte == EOF) return SPN_KEY_GONE;
    return byte == '\n' ? SPN_KEY_ENTER : static_cast<Key>(byte);
  }

  void print_changes() {
    for (size_t y = 0; y < shown_.size(); ++y) {
      if (shown_.at(y) != printed_.at(y)) say(shown_.at(y));
    }
    printed_ = shown_;
  }

  Rows shown_, printed_;
  int64_t now_ = 0;
};

SPN_EXPORT = plugin<Teletype>({.id = "teletype", .version = "1.0.0", .role = SPN_ROLE_FRONT});

}  // namespace spn::teletype
