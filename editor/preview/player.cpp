#include "editor/preview/player.h"

namespace mote {
namespace {

using namespace std::chrono_literals;

constexpr int64_t kFirstSnapshotInterval = 30;
constexpr size_t kSnapshotBytes = size_t{256} << 20;
constexpr size_t kMostSnapshots = 128;
/// The empty frames after a one-shot, before it plays again.
constexpr int64_t kRest = 20;

size_t bytes_of(const Instance& instance) {
  size_t bytes = 0;
  for (size_t i = 0; i < instance.compiled().programs.size(); ++i) bytes += instance.pool(i).bytes();
  return bytes;
}

}  // namespace

void Player::show(const Effect& effect, const Staging& staging, ImageStore& images) {
  library_ = std::make_shared<const Library>(Effects{staged(effect, staging)}, images);
  pace_ = staging.double_step ? 2 : 1;
  fixtures_.clear();
  if (staging.tutorial_vortex) fixtures_.emplace_back(compile(kTutorialVortex));
  if (staging.pin_forces) {
    for (const Vortex& vortex : effect.vortices) fixtures_.emplace_back(compile(vortex));
    for (const Attractor& attractor : effect.attractors) fixtures_.emplace_back(compile(attractor));
    for (const Collider& collider : effect.colliders) fixtures_.emplace_back(compile(collider));
  }
  snapshots_.clear();
  counted_page_.reset();
  pending_ = make_solo(std::move(pending_ ? pending_ : spare_));
}

std::unique_ptr<Solo> Player::make_solo(std::unique_ptr<Solo> solo) const {
  if (solo) {
    solo->restart(library_, place_);
  } else {
    solo = std::make_unique<Solo>(library_, options_, place_);
  }
  for (const auto& fixture : fixtures_) solo->world.add_fixture(fixture, {});
  return solo;
}

void Player::seek(int64_t frame) {
  frame = std::clamp<int64_t>(frame, 0, Clock::kLastTick);
  if (frame < page_ || frame > page_ + kPage) page_ = frame / kPage * kPage;
  frame_ = frame;
  if (!library_) return;
  const Solo& latest = pending_ ? *pending_ : *shown_;
  const bool may_go_on = !travelled_ && latest.instance().frame() <= frame;
  if (may_go_on && !pending_) {
    pending_ = make_solo(std::move(pending_ ? pending_ : spare_));
    pending_->restore(latest.instance());
  } else if (!may_go_on) {
    pending_ = make_solo(std::move(pending_ ? pending_ : spare_));
  }
  travelled_ = false;
  if (const auto after = snapshots_.upper_bound(frame); after != snapshots_.begin()) {
    const Instance& snapshot = std::prev(after)->second;
    if (snapshot.frame() > pending_->instance().frame()) pending_->restore(snapshot);
  }
}

void Player::settle() {
  if (shown_ && !pending_) shown_->instance().approach(frame_, 0, shown_->world.environment());
}

void Player::move_to(Place place, bool jump) {
  if (place == place_) return;
  place_ = place;
  snapshots_.clear();
  travelled_ = true;
  if (jump || !playing) return seek(frame_);
  solo()->instance().controls().place = place;
  if (pending_) pending_->instance().controls().place = place;
}

void Player::update(double seconds) {
  if (!library_) return;
  const Time::time_point start = Time::now();
  if (playing && !pending_) advance(seconds);
  struggling_ = Time::now() - start > 12ms;
  if (pending_) replay();
  if (!pending_) count(Time::now() + 2ms);
}

void Player::advance(double seconds) {
  // A slow frame must not make the next one slower still.
  shown_->update(std::min(seconds * speed, struggling_ ? 1.0 / kTickRate : 0.25) * pace_);
  frame_ = std::max<int64_t>(shown_->instance().frame(), 0);
  if (frame_ > page_ + kPage) page_ = frame_ / kPage * kPage;
  if (!travelled_) keep_snapshot(shown_->instance());
  if (loop && (frame_ > loop->second || frame_ < loop->first)) seek(loop->first);
  if (!loop && length() != kNever && frame_ >= length() + kRest) seek(0);
}

void Player::replay() {
  const Time::time_point deadline = Time::now() + 10ms;
  do {
    if (pending_->instance().approach(frame_, 1, pending_->world.environment())) {
      spare_ = std::exchange(shown_, std::move(pending_));
      return;
    }
    keep_snapshot(pending_->instance());
  } while (Time::now() < deadline);
}

void Player::keep_snapshot(const Instance& instance) {
  if (!instance.replays_from_start() || instance.frame() < 0) return;
  if (snapshots_.empty()) snapshot_interval_ = kFirstSnapshotInterval;
  const auto after = snapshots_.upper_bound(instance.frame());
  if (after != snapshots_.begin() && instance.frame() - std::prev(after)->first < snapshot_interval_) return;
  snapshots_.emplace(instance.frame(), instance);
  if (snapshots_.size() <= std::clamp<size_t>(kSnapshotBytes / (bytes_of(instance) + 1), 1, kMostSnapshots))
    return;
  snapshot_interval_ *= 2;
  std::erase_if(snapshots_, [odd = true](const auto&) mutable { return odd = !odd; });
}

std::pair<int64_t, int64_t> Player::span() const {
  if (length() <= 6 * kPage && frame_ <= length() + kRest) return {0, length() + kRest};
  return {page_, page_ + kPage};
}

void Player::count(Time::time_point deadline) {
  const auto [first, last] = span();
  if (counted_page_ != first) {
    counted_page_ = first;
    counts_.clear();
    counter_ = make_solo(std::move(counter_));
  }
  while (counter_ && Time::now() < deadline) {
    if (!counter_->instance().approach(first + std::ssize(counts_), 1, counter_->world.environment()))
      continue;
    counts_.push_back(static_cast<float>(counter_->instance().particles()));
    if (std::ssize(counts_) > last - first) counter_.reset();
  }
}

}  // namespace mote
