// The log on paper: numbered pages, boxes for hit points, and no card split that would fit on one page.
#pragma once

#include "core/exporters/log_writer.h"

#include <QImage>

class QPagedPaintDevice;

namespace outrider {

// The options' map goes under the title. Both are safe off the window's thread.
Outcome<void> printLog(QPagedPaintDevice& device, Campaign& campaign, const LogFilter& filter,
                       const ExportOptions& options, const Progress& progress);
Outcome<void> writePdfLog(Campaign& campaign, const LogFilter& filter, const ExportOptions& options,
                          const Sink& sink, const Progress& progress);

} // namespace outrider
