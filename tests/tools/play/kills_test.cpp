#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "tools/player.hpp"

namespace spn::test::tools::kills {

// Follows a save, from the opening of its draft until its backup is in place.
class Onlooker {
 public:
  enum Step : uint8_t { idle, drafting, drafted, saved, backing_up, step_count };

  explicit Onlooker(const std::string& folder) {
    inotify_add_watch(events_.fd, folder.c_str(), IN_OPEN | IN_MODIFY | IN_MOVED_TO);
  }
  Onlooker(const Onlooker&) = delete;
  Onlooker& operator=(const Onlooker&) = delete;
  ~Onlooker() { close(events_.fd); }

  // False if none begins.
  bool await_a_save() {
    while (!begun_ && take_in(20'000)) {
    }
    return begun_;
  }

  Step step() {
    while (take_in(0)) {
    }
    return step_;
  }

 private:
  bool take_in(int milliseconds) {
    if (poll(&events_, 1, milliseconds) <= 0) return false;
    alignas(inotify_event) std::array<char, 4096> buffer{};
    const ssize_t size = read(events_.fd, buffer.data(), buffer.size());
    for (const char* next = buffer.data(); next < buffer.data() + size;) {
      const auto& event = *reinterpret_cast<const inotify_event*>(next);
      next += sizeof event;
      note(event.len > 0 ? next : "", event.mask);
      next += event.len;
    }
    return true;
  }

  void note(std::string_view file, uint32_t what) {
    if (file == "Ada.save.new") step_ = what == IN_OPEN ? drafting : drafted;
    if (file == "Ada.save" && what == IN_MOVED_TO) step_ = saved;
    if (file == "Ada.backup.new") step_ = backing_up;
    if (file == "Ada.backup" && what == IN_MOVED_TO) step_ = idle;
    begun_ = begun_ || step_ != idle;
  }

  pollfd events_{.fd = inotify_init1(IN_CLOEXEC), .events = POLLIN};
  Step step_ = idle;
  bool begun_ = false;
};

// Resumes the run on the real disk, and kills the game that long after a save begins.
Onlooker::Step kill_while_saving(const Player& player, const std::string& keys, useconds_t delay) {
  Terminal terminal({Words{game_program} + with_fate + player.arguments, player.environment()});
  EXPECT_TRUE(terminal.await("HP")) << terminal.text();
  Onlooker onlooker(player.data("saves"));
  terminal.send(keys);
  EXPECT_TRUE(onlooker.await_a_save());
  if (delay > 0) usleep(delay);
  terminal.signal(SIGKILL);
  EXPECT_TRUE(terminal.await_exit());
  return onlooker.step();
}

// Only a kill that is seen to land inside a save counts. Each run suffers ten tries.
TEST(KillsSoak, TwoHundredInTheMiddleOfSavingLoseNoRun) {
  std::minstd_rand random(1);
  std::array<int32_t, Onlooker::step_count> landed{};
  int32_t tries = 0;
  while (tries - landed[Onlooker::idle] < 200) {
    ASSERT_LT(tries, 5000) << "the kills keep coming too late";
    const Player player;
    player.have_a_save();
    for (int32_t round = 0; round < 10; ++round, ++tries) {
      const int32_t before = turn_in(player.save);
      const std::string keys = round % 4 == 3 ? times(5, ten_turns) : ".S";
      const auto delay = static_cast<useconds_t>(random() % (1U << random() % 13));
      const Onlooker::Step step = kill_while_saving(player, keys, delay);
      ++landed.at(step);
      const bool renamed = step != Onlooker::drafting && step != Onlooker::drafted;
      ASSERT_GE(turn_in(player.save), before + (renamed ? 1 : 0));
      ASSERT_NE(turn_in(player.backup), -1);
    }
    EXPECT_EQ(player.play(".S").status, 0);
    const Exit verified = player.verify(player.recording);
    ASSERT_EQ(verified.status, 0) << verified.err;
  }
  std::printf(
      "%d kills: %d before the draft was written, %d before it was renamed, %d before the "
      "backup, %d during it, %d too late\n",
      tries, landed[Onlooker::drafting], landed[Onlooker::drafted], landed[Onlooker::saved],
      landed[Onlooker::backing_up], landed[Onlooker::idle]);
}

}  // namespace spn::test::tools::kills
