#include "editor/describe/sheetpicker.h"

#include "editor/art/art.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/sheetview.h"
#include "io/disk/disksource.h"
#include "io/image/sprites.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QRadioButton>

namespace tw {

namespace {

class SheetDialog final : public QDialog
{
public:
    SheetDialog(QWidget *parent, QString folder, const SheetChoice &last,
                const std::optional<described::Contacts> &contacts)
        : QDialog(parent), m_folder(std::move(folder)), m_contacts(contacts)
    {
        setWindowTitle(Tr::tr("Choose a Picture"));
        m_dropper->setCheckable(true);
        m_dropper->setAutoDefault(false);
        m_dropper->setToolTip(Tr::tr("Then click that colour on the sheet."));
        m_key->setMaxLength(7);
        m_index->setValue(last.index);
        m_firstValue->setValue(last.firstValue.value_or(0));
        m_whole->setEnabled(contacts.has_value());
        m_firstValue->setEnabled(contacts.has_value());
        (contacts && last.firstValue ? m_whole : m_one)->setChecked(true);
        setLayout(
            columnLayout({rowLayout({pushButton(Tr::tr("Another &File…"), [this] { chooseFile(); }),
                                     {m_fileName, 1},
                                     m_view->makeZoomButtons()}),
                          {m_view, 1},
                          makeForm(),
                          m_buttons}));
        if (!last.sheet.file.isEmpty() && load(joinPath(m_folder, last.sheet.file)))
            showSpec(last.sheet.cut,
                     last.sheet.transparent ? last.sheet.transparent : evidentColourKey(m_file));
        connectControls();
        resize(680, 600);
    }

    bool hasSheet() const { return !m_plain.isNull(); }

    SheetChoice choice() const
    {
        return {{m_fileName->text(), cut(), key(), m_view->places().width},
                m_index->value(),
                m_whole->isChecked() ? std::optional(m_firstValue->value()) : std::nullopt,
                imageOf({.image = m_file, .transparent = key()})};
    }

    void chooseFile()
    {
        const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Choose the Game's Sprite Sheet"), m_folder,
                                         Tr::tr("Pictures (*.png *.bmp *.jpg *.gif)"));
        if (path.isEmpty())
            return;
        const bool isInside = DiskSource().liesUnder(path, m_folder);
        if (!isInside || !load(path)) {
            showNote(this,
                     isInside
                         ? Tr::tr("The picture cannot be read.")
                         : Tr::tr("The picture must lie in the description's folder, or under it."),
                     m_folder);
            return;
        }
        const std::optional<Pixel> likelyKey = evidentColourKey(m_file);
        const std::optional<described::SheetFit> fit =
            m_contacts ? described::likeliestFitOf(
                             imageOf({.image = m_file, .transparent = likelyKey}), *m_contacts)
                       : std::nullopt;
        if (fit)
            showValue(m_firstValue, fit->firstValue);
        showValue(m_index, 0);
        const int side = std::min({m_width->value(), m_plain.width(), m_plain.height()});
        showSpec(fit ? fit->cut : SheetCut{{side, side}}, likelyKey);
    }

private:
    QLayout *makeForm()
    {
        const auto labelled = [](QSpinBox *field) {
            field->setSuffix(" px");
            return rowLayout({plainLabel(field->accessibleName()), field});
        };
        m_width->setValue(SheetCut().size.width);
        auto *form = new QFormLayout;
        form->addRow(Tr::tr("Pictures"),
                     rowLayout({labelled(m_width), labelled(m_height), spareRoom}));
        form->addRow(Tr::tr("Gaps"),
                     rowLayout({labelled(m_margin), labelled(m_spacing), spareRoom}));
        form->addRow(m_key->accessibleName(), rowLayout({m_key, m_dropper, {spareRoom, 1}}));
        form->addRow(Tr::tr("Use for"), rowLayout({m_one, m_index, spareRoom}));
        form->addRow(QString(), rowLayout({m_whole, m_firstValue, spareRoom}));
        return form;
    }

    void connectControls()
    {
        // Square pictures stay square until the height is changed by itself.
        connect(m_width, &QSpinBox::valueChanged, this, [this](int width) {
            if (m_shownCut.size.width == m_shownCut.size.height)
                showValue(m_height, width);
        });
        for (QSpinBox *field : {m_width, m_height, m_margin, m_spacing, m_index})
            connect(field, &QSpinBox::valueChanged, this, &SheetDialog::showChoice);
        connect(m_key, &QLineEdit::textChanged, this, &SheetDialog::showChoice);
        connect(m_one, &QRadioButton::toggled, this, &SheetDialog::showChoice);
        connect(m_index, &QSpinBox::valueChanged, m_one, [this] { m_one->setChecked(true); });
        connect(m_firstValue, &QSpinBox::valueChanged, m_whole,
                [this] { m_whole->setChecked(true); });
        connect(m_view, &SheetView::activated, this, &QDialog::accept);
        connect(m_view, &SheetView::pixelPressed, this, [this](QPoint pixel) {
            if (m_dropper->isChecked())
                m_key->setText(m_plain.pixelColor(pixel).name().mid(1));
        });
        connect(m_view, &SheetView::picked, this, [this](Rect block) {
            if (m_dropper->isChecked()) {
                m_dropper->setChecked(false);
                return;
            }
            m_index->setValue(block.top() * m_view->places().width + block.left());
            m_one->setChecked(true);
        });
    }

    bool load(const QString &path)
    {
        const std::optional<Blob> file = DiskSource().file(path);
        const QImage image = file ? imageOf({*file}) : QImage();
        if (image.isNull())
            return false;
        m_file = *file;
        m_plain = image;
        m_fileName->setText(QDir(m_folder).relativeFilePath(path));
        return true;
    }

    SheetCut cut() const
    {
        return {{m_width->value(), m_height->value()}, m_margin->value(), m_spacing->value()};
    }

    std::optional<Pixel> key() const
    {
        const std::optional<Value> colour = valueFromText(m_key->text(), Pixel());
        return colour ? std::optional(std::get<Pixel>(*colour)) : std::nullopt;
    }

    void showSpec(const SheetCut &shown, std::optional<Pixel> transparent)
    {
        showValue(m_width, shown.size.width);
        showValue(m_height, shown.size.height);
        showValue(m_margin, shown.margin);
        showValue(m_spacing, shown.spacing);
        m_key->setText(transparent ? toColour(*transparent).name().mid(1) : QString());
        showChoice();
    }

    void showChoice()
    {
        m_shownCut = cut();
        m_view->showSheet(imageOf({.image = m_file, .transparent = key()}), m_shownCut);
        const Size places = m_view->places();
        const int index = m_index->value();
        const bool isOne = m_one->isChecked();
        m_view->mark(isOne && index < places.area()
                         ? std::optional(Rect{{index % places.width, index / places.width}, {1, 1}})
                         : std::nullopt);
        m_dropper->setIcon(key() ? swatchIcon(toColour(*key())) : icon("pick"));
        QPushButton &use = *m_buttons->button(QDialogButtonBox::Ok);
        use.setText(isOne ? Tr::tr("Use This Picture") : Tr::tr("Use the Whole Sheet"));
        use.setEnabled(places.area() > (isOne ? index : 0));
    }

    void accept() override
    {
        if (m_buttons->button(QDialogButtonBox::Ok)->isEnabled())
            QDialog::accept();
    }

    QString m_folder;
    const std::optional<described::Contacts> &m_contacts;
    Blob m_file;
    QImage m_plain; ///< With its transparent colour still in it.
    SheetCut m_shownCut;
    QLabel *m_fileName = plainLabel();
    SheetView *m_view = new SheetView(SheetView::Picking::One);
    QSpinBox *m_width = spinBox(Tr::tr("Width"), 1, 1024);
    QSpinBox *m_height = spinBox(Tr::tr("Height"), 1, 1024);
    QSpinBox *m_margin = spinBox(Tr::tr("Margin"), 0, 1024);
    QSpinBox *m_spacing = spinBox(Tr::tr("Spacing"), 0, 1024);
    QLineEdit *m_key = lineEdit(Tr::tr("Transparent colour"), Tr::tr("None"));
    QPushButton *m_dropper = new QPushButton(Tr::tr("&Pick from the Sheet"));
    QRadioButton *m_one = new QRadioButton(Tr::tr("&This tile only, which gets picture"));
    QRadioButton *m_whole =
        new QRadioButton(Tr::tr("&All values in order. The first picture is value"));
    QSpinBox *m_index = spinBox(Tr::tr("Picture number"), 0, 99999);
    QSpinBox *m_firstValue = spinBox(Tr::tr("Value of the first picture"), -9999, 99999);
    QDialogButtonBox *m_buttons = dialogButtons(*this, Tr::tr("Use This Picture"));
};

} // namespace

std::optional<SheetChoice> askForSheetPicture(QWidget *parent, const QString &folder,
                                              const SheetChoice &last,
                                              const std::optional<described::Contacts> &contacts)
{
    SheetDialog dialog(parent, folder, last, contacts);
    if (!dialog.hasSheet())
        dialog.chooseFile();
    return dialog.hasSheet() && dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice())
                                                                   : std::nullopt;
}

} // namespace tw
