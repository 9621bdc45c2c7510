#include "puppet.hpp"

#include <deque>
#include <spinneret/plugin.hpp>
#include <spinneret/tiles.hpp>
#include <spinneret/utf8.hpp>

namespace spn::test {

class Stage : public Context {
 public:
  explicit Stage(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_display{slot<&Stage::open>, slot<&Stage::close>, slot<&Stage::size>,
                                slot<&Stage::columns>, slot<&Stage::show>, slot<&Stage::read>,
                                slot<&Stage::now>},
                    SPN_REPLACES);
    declare.service(PuppetStrings{slot<&Stage::add_key>, slot<&Stage::resize>, slot<&Stage::frame>,
                                  slot<&Stage::frames_shown>, slot<&Stage::add_key_later>,
                                  slot<&Stage::on_show>, slot<&Stage::text>,
                                  slot<&Stage::keys_left>});
  }

 private:
  struct Stroke {
    Key key;
    bool typed_ahead;
    Point size{};
    int64_t due = 0;
  };

  bool open() { return true; }
  void close() {}
  Point size() { return size_; }
  int32_t columns(uint32_t glyph) { return glyph >= 0x3000 && glyph < 0xA000 ? 2 : 1; }
  int64_t now() { return clock_; }

  void show(const Frame& frame) {
    cells_.assign(frame.cells, frame.cells + ptrdiff_t{frame.width} * frame.height);
    frame_ = {frame.width, frame.height, cells_.data(), frame.cursor};
    ++frames_shown_;
    if (listener_) listener_();
  }

  Key read(int32_t milliseconds) {
    const bool comes = !script_.empty() && script_.front().typed_ahead &&
                       script_.front().due <= clock_ + milliseconds;
    if (milliseconds >= 0 && !comes) {
      clock_ += milliseconds;
      return SPN_NO_KEY;
    }
    if (script_.empty()) return SPN_KEY_GONE;
    const Stroke stroke = script_.front();
    script_.pop_front();
    clock_ = std::max(clock_, stroke.due);
    if (stroke.key == SPN_KEY_RESIZED) size_ = stroke.size;
    return stroke.key;
  }

  void add_key(Key key, bool typed_ahead) { script_.push_back({key, typed_ahead}); }
  void add_key_later(Key key, int32_t milliseconds) {
    script_.push_back({key, true, {}, clock_ + milliseconds});
  }
  void on_show(const std::function<void()>& listener) { listener_ = listener; }
  void resize(Point size) { script_.push_back({SPN_KEY_RESIZED, false, size}); }
  const Frame& frame() { return frame_; }
  int32_t frames_shown() { return frames_shown_; }
  int32_t keys_left() { return static_cast<int32_t>(script_.size()); }

  const char* text() {
    text_.clear();
    for (size_t index = 0; index < cells_.size(); ++index) {
      if (!(cells_[index].flags & SPN_CELL_CONTINUES)) utf8::append(text_, cells_[index].glyph);
      if (point_of(frame_, index).x == frame_.width - 1) text_ += '\n';
    }
    return text_.c_str();
  }

  std::string text_;
  Point size_{80, 24};
  std::deque<Stroke> script_;
  std::vector<Cell> cells_;
  std::function<void()> listener_;
  Frame frame_{};
  int32_t frames_shown_ = 0;
  int64_t clock_ = 0;
};

}  // namespace spn::test

SPN_EXPORT =
    spn::plugin<spn::test::Stage>({.id = "puppet", .version = "1.0.0", .role = SPN_ROLE_FRONT});
