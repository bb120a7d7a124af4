package org.tercet.app.link;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tercet.InvalidInputException;
import org.tercet.app.io.TerminalText;

/** A host name or IP address with a port. The two factories give one spelling, so that addresses can be compared. */
public record Address(String host, int port) {
    public static final int MAX_PORT = 65_535;

    private static final Pattern HOST_NAME = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9._-]{0,252}");
    private static final Pattern NUMERIC = Pattern.compile("[0-9.]+");
    private static final Pattern IPV4 = Pattern.compile("((25[0-5]|(2[0-4]|1[0-9]|[1-9])?[0-9])(\\.(?!$)|$)){4}");
    private static final Pattern IPV6 = Pattern.compile("[0-9A-Fa-f:.]{2,45}(%[\\w.-]{1,32})?");
    private static final Pattern PORT = Pattern.compile("[0-9]{1,5}");
    private static final int IPV6_GROUPS = 8;

    /**
     * Reads {@code HOST}, {@code HOST:PORT}, {@code IPV6} or {@code [IPV6]:PORT}, without looking anything up.
     *
     * @throws InvalidInputException if the text is none of these
     */
    public static Address parse(String input) {
        String text = input.strip();
        int lastColon = text.lastIndexOf(':');
        boolean hasPort = lastColon > 0 && (text.indexOf(':') == lastColon || text.charAt(lastColon - 1) == ']');
        String host = hasPort ? text.substring(0, lastColon) : text;
        int port = hasPort ? parsePort(text.substring(lastColon + 1)) : Link.DEFAULT_PORT;
        if (NUMERIC.matcher(host).matches() && !IPV4.matcher(host).matches()) {
            // The JDK would read a lone port number, or an address with a part missing, as some other address.
            throw notAnAddress(text);
        }
        if (HOST_NAME.matcher(host).matches()) {
            return new Address(host.toLowerCase(Locale.ROOT), port);
        }
        String bare = host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
        if (!IPV6.matcher(bare).matches()) {
            throw notAnAddress(text);
        }
        int zone = bare.contains("%") ? bare.indexOf('%') : bare.length();
        try {
            // In brackets, the JDK parses a literal and never asks a name server.
            InetAddress literal = InetAddress.getByName("[" + bare.substring(0, zone) + "]");
            return new Address(spell(literal) + bare.substring(zone), port);
        } catch (UnknownHostException e) {
            throw notAnAddress(text);
        }
    }

    public static Address of(InetAddress address, int port) {
        return new Address(spell(address), port);
    }

    /** Whether the host is an IPv6 address, and not a name or an IPv4 address. */
    public boolean isIpv6() {
        return host.contains(":");
    }

    /** By its spelling: no name is looked up. */
    public boolean isLoopback() {
        return host.matches("localhost|::1|127(\\.[0-9]+){3}");
    }

    @Override
    public String toString() {
        return (isIpv6() ? "[" + host + "]" : host) + ":" + port;
    }

    private static int parsePort(String text) {
        int port = PORT.matcher(text).matches() ? Integer.parseInt(text) : 0;
        if (port < 1 || port > MAX_PORT) {
            throw new InvalidInputException(
                    "'" + TerminalText.cleanLine(text) + "' is not a port. Give a number from 1 to " + MAX_PORT + ".");
        }
        return port;
    }

    private static InvalidInputException notAnAddress(String text) {
        return new InvalidInputException("'" + TerminalText.cleanLine(text) + "' is neither a contact nor an address."
                + " Give a contact's name, HOST, HOST:PORT or [IPV6]:PORT.");
    }

    /** IPv6 as RFC 5952 writes it, with a zone only where one is needed. */
    private static String spell(InetAddress address) {
        String full = address.getHostAddress();
        int zoneStart = full.contains("%") ? full.indexOf('%') : full.length();
        String zone = address.isLinkLocalAddress() ? full.substring(zoneStart) : "";
        String groups = ":" + full.substring(0, zoneStart) + ":";
        for (int length = IPV6_GROUPS; length >= 2; length--) {
            String zeros = ":" + "0:".repeat(length);
            int start = groups.indexOf(zeros);
            if (start >= 0) {
                String before = groups.substring(Math.min(1, start), start);
                String after =
                        groups.substring(Math.min(start + zeros.length(), groups.length() - 1), groups.length() - 1);
                return before + "::" + after + zone;
            }
        }
        return full.substring(0, zoneStart) + zone;
    }
}
