// Cuts the terminal's input into keys, pasted text and replies. getch is not used: it cannot tell a
// hang-up from silence, and hands over an unknown sequence as letters, each of them a command.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <utility>

#include "escape_sequences.hpp"
#include "key_decoder.hpp"

namespace spn::ncurses {

// Times are in milliseconds.
class Keyboard {
 public:
  static constexpr int64_t never = INT64_MAX;

  explicit Keyboard(const termios& modes) : decoder_(modes) {}

  // Call it when there is something to read. False once the terminal has gone.
  bool receive(int64_t now) {
    std::array<char, 256> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) return count < 0 && (errno == EINTR || errno == EAGAIN);
    if (now < std::exchange(tail_expected_until_, 0)) {
      pending_ = "\033";
      may_be_a_tail_ = true;
    }
    // Only its two ends matter, and no key is this long.
    if (pending_.size() > longest_sequence) pending_.erase(longest_sequence / 2, bytes.size());
    pending_.append(bytes.data(), static_cast<size_t>(count));
    last_arrival_ = now;
    return true;
  }

  // The next whole key, if one has arrived.
  Key take() {
    if (may_be_a_tail_ && !looks_like_a_tail()) take_for_typing();
    while (const size_t size = first_length()) {
      const std::string bytes = pending_.substr(0, size);
      pending_.erase(0, size);
      const Key key = interpret(bytes);
      if (std::exchange(may_be_a_tail_, false)) {
        // Its Esc may have closed the screen that the key was meant for, so the key is dropped.
        escape_wait_ = slow_escape_wait;
      } else if (key != SPN_NO_KEY) {
        return key;
      }
    }
    return SPN_NO_KEY;
  }

  bool holds_lone_escape() const { return !is_pasting_ && pending_ == "\033"; }

  // When to stop waiting for the rest of what has begun.
  int64_t deadline() const {
    if (is_pasting_) return last_arrival_ + paste_wait;
    if (pending_.empty()) return never;
    if (holds_lone_escape()) return last_arrival_ + escape_wait_;
    return last_arrival_ + (may_be_one_key() ? slow_escape_wait : sequence_wait);
  }

  // At the deadline.
  Key give_up(int64_t now) {
    if (may_be_one_key()) {
      take_for_typing();
      return take();
    }
    const bool was_escape = holds_lone_escape();
    if (was_escape) tail_expected_until_ = now + tail_wait;
    pending_.clear();
    is_pasting_ = may_be_a_tail_ = false;
    return was_escape ? SPN_KEY_ESCAPE : SPN_NO_KEY;
  }

  // The cursor's column, from 1, if the terminal has said since the last call. Otherwise 0.
  int32_t take_reported_column() { return std::exchange(reported_column_, 0); }

 private:
  static constexpr int64_t slow_escape_wait = 300;  // Once the link has split a sequence.
  static constexpr int64_t tail_wait = 500;
  static constexpr int64_t sequence_wait = 2000;
  static constexpr int64_t paste_wait = 5000;
  static constexpr size_t longest_sequence = 1024;
  static constexpr int32_t longest_paste = 1024;  // In characters. No prompt holds as many.

  // Whether what has come soon after an Esc is the rest of a sequence, as far as it goes.
  bool looks_like_a_tail() const {
    std::string_view next = "0123456789>!";
    if (pending_[1] == '[') return true;
    if (pending_[1] == 'O') {
      next = "ABCDEFHMPQRSabcdpqrstuvwxy12";
    } else if (pending_[1] != ']' && pending_[1] != 'P') {
      return false;
    }
    return pending_.size() == 2 || next.find(pending_[2]) != std::string_view::npos;
  }
  bool may_be_one_key() const { return may_be_a_tail_ && pending_.size() == 2; }
  void take_for_typing() {
    pending_.erase(0, 1);
    may_be_a_tail_ = false;
  }

  // 0 if it has not all arrived.
  size_t first_length() {
    // The eight-bit form of Esc and a bracket.
    for (const std::string_view opening : {"\x9B", "\xC2\x9B"}) {
      if (pending_.starts_with(opening)) pending_.replace(0, opening.size(), "\033[");
    }
    if (pending_.empty()) return 0;
    if (decoder_.back_tab().size() == 2 && pending_.starts_with(decoder_.back_tab())) return 2;
    if (pending_[0] == '\033') return escape_sequence_length(pending_);
    const size_t wanted = utf8::length(pending_[0]);
    const auto goes_on = [](char byte) { return (byte & 0xC0) == 0x80; };
    if (pending_.size() < wanted && std::all_of(pending_.begin() + 1, pending_.end(), goes_on))
      return 0;
    std::string_view rest = pending_;
    utf8::take(rest);
    return pending_.size() - rest.size();
  }

  Key interpret(const std::string& bytes) {
    if (bytes == "\033[200~" || bytes == "\033[201~") {
      is_pasting_ = bytes == "\033[200~";
      pasted_ = 0;
      return SPN_NO_KEY;
    }
    if (bytes.starts_with("\033[1;") && bytes.ends_with('R')) {
      std::from_chars(&bytes[4], &bytes.back(), reported_column_);
      return SPN_NO_KEY;
    }
    const Key key = decoder_.decode(bytes);
    if (!is_pasting_) return key;
    if (bytes[0] == '\033' || pasted_ == longest_paste) return SPN_NO_KEY;
    ++pasted_;
    if (key == '\t' || key == '\r' || key == '\n') return pasted(' ');
    return utf8::printable(key) ? pasted(key) : SPN_NO_KEY;
  }

  KeyDecoder decoder_;
  std::string pending_;
  int64_t last_arrival_ = 0;
  int64_t escape_wait_ = 50;
  // An Esc has been handed over as a key, and may yet turn out to have begun a sequence.
  int64_t tail_expected_until_ = 0;
  bool may_be_a_tail_ = false;  // pending_ starts with that Esc again.
  bool is_pasting_ = false;
  int32_t pasted_ = 0;
  int32_t reported_column_ = 0;
};

}  // namespace spn::ncurses
