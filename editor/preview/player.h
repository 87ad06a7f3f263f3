// Plays the effect that is being edited, and goes to any frame of it without holding up the window.
#pragma once

#include <chrono>

#include "editor/preview/solo.h"
#include "editor/preview/staging.h"

namespace mote {

class Player {
 public:
  /// The timeline shows an endless effect this many frames at a time.
  static constexpr int64_t kPage = 600;

  explicit Player(const mote_world_options& options) : options_(options) {}

  /// Shows this effect from now on, at the same frame and as if it had always been so.
  void show(const Effect& effect, const Staging& staging, ImageStore& images);
  void seek(int64_t frame);
  /// Shows the current frame exactly, where playing has left the picture between two.
  void settle();
  /// While playing it travels there; while paused, or with `jump`, it has always been there.
  void move_to(Place place, bool jump = false);

  /// Lets time pass, and does a few milliseconds of any replaying that is due.
  void update(double seconds);
  /// The replaying alone.
  void replay();
  /// Whether update() has work left even though no time passes.
  bool is_busy() const { return pending_ != nullptr || counter_ != nullptr; }
  /// Whether the picture is not yet the frame that was asked for.
  bool is_replaying() const { return pending_ != nullptr; }

  /// Null until something has been shown.
  Solo* solo() const { return shown_ ? shown_.get() : pending_.get(); }
  const std::shared_ptr<const Library>& library() const { return library_; }
  int64_t frame() const { return frame_; }
  Place place() const { return place_; }
  /// Frames until a one-shot is over, or kNever.
  int64_t length() const { return library_->effects()[0].length; }
  /// The frames that the timeline shows.
  std::pair<int64_t, int64_t> span() const;
  /// Live particles at each frame of the span, as far as they have been counted.
  const std::vector<float>& counts() const { return counts_; }

  bool playing = true;
  float speed = 1;
  std::optional<std::pair<int64_t, int64_t>> loop;  ///< First and last frame.

 private:
  using Time = std::chrono::steady_clock;

  /// In the memory of `solo`, if there is one.
  std::unique_ptr<Solo> make_solo(std::unique_ptr<Solo> solo) const;
  void advance(double seconds);

  void keep_snapshot(const Instance& instance);
  void count(Time::time_point deadline);

  mote_world_options options_;
  std::shared_ptr<const Library> library_;
  std::vector<Fixture::Thing> fixtures_;
  double pace_ = 1;
  Place place_;
  int64_t frame_ = 0;
  int64_t page_ = 0;
  bool travelled_ = false;  ///< Whether what is shown has moved, and so differs from a replay.
  bool struggling_ = false;

  std::unique_ptr<Solo> shown_;
  std::unique_ptr<Solo> pending_;  ///< On its way to `frame_`.
  std::unique_ptr<Solo> spare_;
  std::map<int64_t, Instance> snapshots_;
  int64_t snapshot_interval_ = 0;

  std::unique_ptr<Solo> counter_;
  std::vector<float> counts_;
  std::optional<int64_t> counted_page_;
};

}  // namespace mote
