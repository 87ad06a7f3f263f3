#include "core/sim/pool.h"

#include <algorithm>
#include <cstring>

#include "core/sim/deaths.h"

namespace mote {

void Pool::reset(const PoolLayout& new_layout) {
  clear();
  layout = new_layout;
  for (size_t column = 0; column < kColumnCount; ++column) {
    slots_[column + 1] = static_cast<uint8_t>(slots_[column] + (stores(static_cast<Column>(column)) ? 1 : 0));
  }
  const size_t lines = storage_.size() / kMaxLanes / arrays();
  stride_ = lines == 0 ? 0 : ((lines - 1) | 1) * kMaxLanes;
}

void Pool::store(ColumnSet columns) {
  if ((layout.stored & columns) == columns) return;
  if (rows() > 0) return relayout(layout.stored | columns, capacity());
  layout.stored |= columns;
  reset(layout);
}

void Pool::reserve(size_t more) {
  if (end + more <= capacity()) return;
  if (!dies_in_order()) squeeze(*this);
  // Rows slide towards the far end as particles come and go. The slack keeps moving them back rare.
  const size_t needed = rows() + more;
  if (needed > capacity() / 8 * 7)
    return relayout(layout.stored, std::max<size_t>(needed + needed * 2 / 5, 32));
  for (size_t i = 0; i < arrays(); ++i) std::memmove(array(i), array(i) + begin, rows() * sizeof(float));
  end -= begin;
  begin = 0;
}

void Pool::relayout(ColumnSet stored, size_t rows_wanted) {
  Pool grown;
  grown.layout = layout;
  grown.layout.stored = stored;
  grown.reset(grown.layout);
  grown.stride_ = padded_stride(rows_wanted);
  grown.storage_.reallocate(grown.stride_ * grown.arrays());
  const auto copy = [&](const float* from, float* to) { std::copy_n(from + begin, rows(), to); };
  for (size_t i = 0; i < kColumnCount; ++i) {
    const auto column = static_cast<Column>(i);
    if (stores(column)) {
      copy(data(column), grown.data(column));
    } else if (grown.stores(column)) {
      std::fill_n(grown.data(column), rows(), layout.constants[column]);
    }
  }
  for (size_t i = 0; i < 2 * layout.trail_slots; ++i) copy(past(i / 2, i % 2), grown.past(i / 2, i % 2));
  grown.end = rows();
  grown.live = live;
  grown.ticks = ticks;
  *this = std::move(grown);
}

}  // namespace mote
