#pragma once

#include "editor/widgets/channeleditor.h"

#include <QBoxLayout>

class QLineEdit;
class QStackedLayout;

namespace tw {

/// A colour, exactly: three channels, and hex. Under them it says why a text is no colour.
class ColourPicker final : public QWidget
{
    Q_OBJECT

public:
    ColourPicker();

    /// Another way to count the channels than red, green and blue.
    void setScale(ChannelEditor::Scale scale);
    QColor colour() const { return m_colour; }
    ChannelEditor::Channels channels() const { return m_channels->channels(); }
    /// Signals nothing. Channels that already give this colour stay as they are.
    void setColour(const QColor &colour);
    /// Shows the colour by these channels, if they give it: several may.
    void suggestChannels(ChannelEditor::Channels channels);
    /// Puts a widget at the end of the row with the hex field.
    void addBesideHex(QWidget *widget) { m_hexRow->addWidget(widget); }
    /// What the room under the hex field shows while there is nothing to complain of.
    void setFooter(QWidget *footer);

Q_SIGNALS:
    void edited();
    void finished();

private:
    void takeTyped();
    void finishTyping();
    void take(const QColor &colour);
    void showChannels();
    void showColour();
    void complain(const QString &why, bool isFinal);

    QColor m_colour = Qt::black;
    ChannelEditor *m_channels;
    QLabel *m_swatch;
    QLineEdit *m_hex;
    QBoxLayout *m_hexRow;
    QLabel *m_complaint;
    QStackedLayout *m_notes;
    /// The colour from before the text in the hex field, until that text is taken or dropped.
    std::optional<QColor> m_beforeTyping;
    QString m_lastText;
};

} // namespace tw
