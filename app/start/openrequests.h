#pragma once

#include <QObject>

namespace tw {

/// Opens the files that the desktop sends to the running program. That is how macOS passes on a
/// double click, where other systems use the command line.
class OpenRequests final : public QObject
{
public:
    OpenRequests();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace tw
