import static org.assertj.core.api.Assertions.*;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.app.*;
import dev.cathode.chat.*;
import dev.cathode.page.*;
import dev.cathode.tools.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;

AgentTools tools = dev.cathode.cli.internal.ScriptScope.tools();
ElectronApp app = tools.app();
Page page = tools.page();
