#include "editor/scheme/recolourdialogs.h"

#include "editor/scheme/schemepreview.h"
#include "editor/widgets/colourpicker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"
#include "model/scheme/adjust.h"

#include <QGridLayout>
#include <QSlider>

namespace tw {
namespace {

enum class Reach : std::uint8_t { Selection, Chapter, Scheme };

class RecolourDialog final : public QDialog
{
public:
    RecolourDialog(QWidget *parent, const RecolourContext &context, const QString &title,
                   Reach usual)
        : QDialog(parent), m_context(context), m_result(context.document.scheme())
    {
        setWindowTitle(title);

        m_reach->addItems(
            {Tr::tr("The %n selected value(s)", nullptr, static_cast<int>(context.selected.size())),
             Tr::tr("All of %1").arg(scopeName(context.scope)), Tr::tr("The whole scheme")});
        m_reach->setCurrentIndex(static_cast<int>(usual));
        connect(m_reach, &QComboBox::currentIndexChanged, this, [this] { setChange(m_change); });

        QBoxLayout *bottom =
            rowLayout({plainLabel(m_reach->accessibleName()), m_reach, {m_count, 1}, m_buttons});
        m_grid->addWidget(previewOf(Tr::tr("Before"), context.document.scheme()), 0, 0);
        m_grid->addWidget(previewOf(Tr::tr("After"), m_result), 0, 1);
        m_grid->addLayout(bottom, 2, 0, 1, 2);
    }

    /// They go under the two pictures, and call `setChange`.
    void addControls(QLayout *controls, QWidget *first)
    {
        m_grid->addLayout(controls, 1, 0, 1, 2);
        first->setFocus();
    }

    void setChange(const scheme::ColourChange &change)
    {
        m_change = change;
        m_result = m_context.document.scheme();
        const Result<int> count = scheme::recolour(m_result, places(), m_change);
        m_count->setText(count ? Tr::tr("%n value(s) will change.", nullptr, *count)
                               : count.error().text());
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(count && *count > 0);
        update();
    }

    std::optional<int> run()
    {
        if (exec() != QDialog::Accepted)
            return {};
        const Result<int> count = m_context.document.recolour(windowTitle(), places(), m_change);
        if (!count)
            showError(parentWidget(), Tr::tr("The scheme was not changed."), count.error());
        return count ? std::optional(*count) : std::nullopt;
    }

private:
    QWidget *previewOf(const QString &name, const scheme::Scheme &scheme) const
    {
        auto *box = new PictureBox(name, [this, &scheme](QPainter &painter, QSize size) {
            paintPreview(painter, size, {scheme, m_context.scope});
        });
        box->setFixedSize(previewSizeFor(384));
        return box;
    }

    std::vector<scheme::Place> places() const
    {
        const scheme::Scheme &scheme = m_context.document.scheme();
        const auto reach = static_cast<Reach>(m_reach->currentIndex());
        if (reach == Reach::Selection)
            return m_context.selected;
        return reach == Reach::Chapter ? coloursIn(scheme, m_context.scope) : allColoursIn(scheme);
    }

    const RecolourContext &m_context;
    scheme::Scheme m_result;
    scheme::ColourChange m_change;
    QGridLayout *m_grid = new QGridLayout(this);
    QComboBox *m_reach = comboBox(Tr::tr("Change in"));
    QLabel *m_count = plainLabel();
    QDialogButtonBox *m_buttons = dialogButtons(*this, Tr::tr("Change"));
};

/// A slider with a field, from `-most` to `most`.
QSpinBox *addShiftRow(QGridLayout &rows, const QString &name, int most, const QString &unit)
{
    QSpinBox *field = spinBox(name, -most, most);
    field->setSuffix(unit);
    auto *slider = named(name, new QSlider(Qt::Horizontal));
    slider->setRange(-most, most);
    QObject::connect(slider, &QSlider::valueChanged, field, &QSpinBox::setValue);
    QObject::connect(field, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    const int row = rows.rowCount();
    rows.addWidget(plainLabel(name), row, 0);
    rows.addWidget(slider, row, 1);
    rows.addWidget(field, row, 2);
    return field;
}

} // namespace

std::optional<int> askToShiftColours(QWidget *parent, const RecolourContext &context)
{
    RecolourDialog dialog(parent, context, Tr::tr("Shift Colours"),
                          context.selected.size() > 1 ? Reach::Selection : Reach::Chapter);
    auto *rows = new QGridLayout;
    const std::array fields{addShiftRow(*rows, Tr::tr("Hue"), 180, QStringLiteral("°")),
                            addShiftRow(*rows, Tr::tr("Saturation"), 100, QStringLiteral(" %")),
                            addShiftRow(*rows, Tr::tr("Brightness"), 100, QStringLiteral(" %"))};
    const auto follow = [&dialog, fields] {
        const scheme::Shift shift{fields[0]->value(), fields[1]->value(), fields[2]->value()};
        dialog.setChange([shift](scheme::Colour colour) { return shifted(colour, shift); });
    };
    for (const QSpinBox *field : fields)
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, follow);
    dialog.addControls(rows, fields[0]);
    follow();
    return dialog.run();
}

std::optional<int> askToReplaceColour(QWidget *parent, const RecolourContext &context)
{
    RecolourDialog dialog(parent, context, Tr::tr("Replace a Colour"), Reach::Scheme);
    const std::array pickers{new ColourPicker, new ColourPicker};
    const std::array names{Tr::tr("Colour to replace"), Tr::tr("New colour")};
    const auto follow = [&dialog, pickers] {
        const Pixel from = pixelOf(opaque(Cell{pickers[0]->colour().rgb()}));
        const Pixel to = pixelOf(opaque(Cell{pickers[1]->colour().rgb()}));
        dialog.setChange([from, to](scheme::Colour colour) {
            return colour.rgb() == from ? scheme::Colour::of(to) : colour;
        });
    };
    auto *columns = new QGridLayout;
    for (const int side : {0, 1}) {
        columns->addWidget(headingLabel(names[side]), 0, side);
        columns->addWidget(pickers[side], 1, side);
        pickers[side]->setAccessibleName(names[side]);
        if (!context.selected.empty()) {
            const scheme::Place &first = context.selected.front();
            pickers[side]->setColour(
                SceneValues(context.document.scheme(), first.scope).colour(first.keyword->name));
        }
        QObject::connect(pickers[side], &ColourPicker::edited, &dialog, follow);
    }
    dialog.addControls(columns, pickers[1]->findChild<QLineEdit *>({}, Qt::FindDirectChildrenOnly));
    follow();
    return dialog.run();
}

} // namespace tw
