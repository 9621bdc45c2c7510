// A display with no terminal, whose player looks at every screen, takes a few steps and goes.
#include <poll.h>

#include <spinneret/display.hpp>
#include <spinneret/plugin.hpp>

namespace spn::typist {

class Typist : public Context {
 public:
  explicit Typist(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&Typist::open>,
                                .close = slot<&Typist::close>,
                                .size = slot<&Typist::size>,
                                .columns = slot<&Typist::columns>,
                                .show = slot<&Typist::show>,
                                .read = slot<&Typist::read>,
                                .now = slot<&Typist::now>,
                                .wake_on = slot<&Typist::wake_on>},
                    SPN_REPLACES);
  }

 private:
  bool open() { return true; }
  void close() {}
  Point size() { return {100, 24}; }
  int32_t columns(uint32_t glyph) { return glyph >= 0x3000 && glyph < 0xA000 ? 2 : 1; }
  void show(const Frame& /*frame*/) {}
  int64_t now() { return clock_; }
  void wake_on(int32_t descriptor) { waker_.fd = descriptor; }

  // Every wait seems to have been a long one, so that an animation takes few frames.
  Key read(int32_t milliseconds) {
    constexpr int32_t shortest_wait = 200;
    if (milliseconds > 0) clock_ += std::max(milliseconds, shortest_wait);
    if (++reads_ > most_reads || keys_.empty()) return SPN_KEY_GONE;
    if (milliseconds >= 0 || poll(&waker_, 1, 0) > 0) return SPN_NO_KEY;
    const char key = keys_.front();
    keys_.remove_prefix(1);
    return static_cast<Key>(key);
  }

  static constexpr int32_t most_reads = 200;
  std::string_view keys_ = "M\33v\33ia\33\33@\33D\33x\t\33m\33t\r\t\33\33lj.";
  pollfd waker_{.fd = -1, .events = POLLIN};
  int32_t reads_ = 0;
  int64_t clock_ = 0;
};

SPN_EXPORT = plugin<Typist>({.id = "typist", .version = "1.0.0", .role = SPN_ROLE_FRONT});

}  // namespace spn::typist
