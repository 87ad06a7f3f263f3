#include "core/sim/pool.h"

#include <algorithm>
#include <cstring>

#include "core/sim/deaths.h"

namespace mote {

const PoolLayout Pool::kNoLayout;

Pool& Pool::operator=(const Pool& other) {
  if (this == &other) return *this;
  const size_t count = other.rows();
  const size_t least = padded_stride(count);
  if (count > 0 && storage_.size() < least * other.arrays())
    storage_.reallocate(padded_stride(count + count / 4) * other.arrays());
  layout_ = other.layout_;
  stored_ = other.stored_;
  slots_ = other.slots_;
  trail_slots_ = other.trail_slots_;
  if (storage_.size() == other.storage_.size())
    stride_ = other.stride_;
  else
    fit_stride();
  begin = 0;
  end = count;
  live = other.live;
  ticks = other.ticks;
  // In whole lines, which the compiler copies without a call. Both pools have room for that.
  const float* from = other.storage_.data() + other.begin;
  float* to = storage_.data();
  for (size_t left = count > 0 ? arrays() : 0; left > 0; --left, from += other.stride_, to += stride_) {
    for (size_t row = 0; row < count; row += kMaxLanes)
      std::memcpy(to + row, from + row, kMaxLanes * sizeof(float));
  }
  return *this;
}

void Pool::arrange(ColumnSet stored) {
  stored_ = stored;
  for (size_t column = 0; column < kColumnCount; ++column)
    slots_[column + 1] = static_cast<uint8_t>(slots_[column] + (stores(static_cast<Column>(column)) ? 1 : 0));
}

void Pool::fit_stride() {
  const size_t lines = storage_.size() / kMaxLanes / std::max<size_t>(arrays(), 1);
  stride_ = lines == 0 ? 0 : ((lines - 1) | 1) * kMaxLanes;
}

void Pool::reset(const PoolLayout& layout) {
  clear();
  layout_ = &layout;
  trail_slots_ = layout.trail_slots;
  if (stored_ != layout.stored) arrange(layout.stored);
  fit_stride();
}

void Pool::add_columns(ColumnSet columns) {
  if (rows() > 0) return relayout(stored_ | columns, capacity());
  clear();
  arrange(stored_ | columns);
  fit_stride();
}

void Pool::make_room(size_t more) {
  if (!dies_in_order()) squeeze(*this);
  // Rows slide towards the far end as particles come and go. The slack keeps moving them back rare.
  const size_t needed = rows() + more;
  if (needed > capacity() / 8 * 7) return relayout(stored_, std::max<size_t>(needed + needed * 2 / 5, 32));
  for (size_t i = 0; i < arrays(); ++i) std::memmove(array(i), array(i) + begin, rows() * sizeof(float));
  end -= begin;
  begin = 0;
}

void Pool::relayout(ColumnSet stored, size_t rows_wanted) {
  Pool grown;
  grown.layout_ = layout_;
  grown.trail_slots_ = trail_slots_;
  grown.arrange(stored);
  grown.stride_ = padded_stride(rows_wanted);
  grown.storage_.reallocate(grown.stride_ * grown.arrays());
  const auto copy = [&](const float* from, float* to) { std::copy_n(from + begin, rows(), to); };
  for (size_t i = 0; i < kColumnCount; ++i) {
    const auto column = static_cast<Column>(i);
    if (stores(column)) {
      copy(data(column), grown.data(column));
    } else if (grown.stores(column)) {
      std::fill_n(grown.data(column), rows(), layout_->constants[column]);
    }
  }
  for (size_t i = 0; i < 2 * layout_->trail_slots; ++i) copy(past(i / 2, i % 2), grown.past(i / 2, i % 2));
  grown.end = rows();
  grown.live = live;
  grown.ticks = ticks;
  *this = std::move(grown);
}

}  // namespace mote
