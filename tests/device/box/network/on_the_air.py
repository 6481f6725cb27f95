"""A box with both its partitions and a choice of network, and some networks to choose."""

from device.box.network.choice import NetworkChoice
from device.network.messages import Wish
from tests.device.files.settings.mistyped import SECRET
from tests.support.served_box import Bar

CROWN = Wish("venue", "Crown Guests", SECRET, "GB")
OX = Wish("venue", ' Ox "#1" ', "0xen-and-carts", "GB")
CABLE = Wish("venue", country="GB")
OWN = Wish("hotspot", "Games", "our own w0rd", "GB")
OWN_FILE = (
    '[network]\nmode = "hotspot"\nname = "Games"\npassword = "our own w0rd"\ncountry = "GB"\n'
)


class OnTheAir(Bar):
    def restart(self):
        super().restart()
        self.choice = NetworkChoice(self.preferences, self.home.data)
        self.choice.wish()
        return self

    @property
    def lasting_wish(self):
        """The same now, once the file is written, and after a restart."""
        wish = self.choice.wish()
        assert self.settle().choice.wish() == wish == self.restart().choice.wish()
        return wish
