#pragma once

#include <clocale>
#include <spinneret/context.hpp>

namespace spn {

// While it lives, the C library treats this thread's text as UTF-8, whatever the user's locale.
class Utf8Locale {
 public:
  Utf8Locale() {
    if (utf8_ == nullptr) throw Failure("this system has no C.UTF-8 locale");
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    freelocale(utf8_);
  }

 private:
  locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = uselocale(utf8_);
};

}  // namespace spn
