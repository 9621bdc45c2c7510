// A display that passes every call on. WINDOW in the environment says how it fails to open.
#include <cstdlib>
#include <spinneret/display.hpp>
#include <spinneret/plugin.hpp>

namespace spn::window {

class Window : public Context {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&Window::open>,
                                .close = slot<&Window::close>,
                                .size = slot<&Window::size>,
                                .columns = slot<&Window::columns>,
                                .show = slot<&Window::show>,
                                .read = slot<&Window::read>,
                                .now = slot<&Window::now>,
                                .wake_on = slot<&Window::wake_on>},
                    SPN_REPLACES);
  }

  explicit Window(const Context& context) : Context(context) {}

 private:
  bool open() const {
    const char* fault = std::getenv("WINDOW");
    if (fault == nullptr) return next_.open();
    if (std::string_view(fault) == "abort") std::abort();
    throw Failure("there is no window system");
  }
  void close() const { next_.close(); }
  Point size() const { return next_.size(); }
  int32_t columns(uint32_t glyph) const { return next_.columns(glyph); }
  void show(const Frame& frame) const { next_.show(frame); }
  Key read(int32_t milliseconds) const { return next_.read(milliseconds); }
  int64_t now() const { return next_.now(); }
  void wake_on(int32_t descriptor) const { next_.wake_on(descriptor); }

  Display next_{*this};
};

SPN_EXPORT = plugin<Window>({.id = "window", .version = "1.0.0", .role = SPN_ROLE_FRONT});

}  // namespace spn::window
